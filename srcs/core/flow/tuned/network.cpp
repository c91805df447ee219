/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:48:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

void	network_build(t_network *network, t_pool *pool, const t_colony *colony,
	bool joins_corridors)
{
	t_contraction	work;

	ft_zero(network, sizeof(*network));
	ft_zero(&work, sizeof(work));
	work.pool = pool;
	work.colony = colony;
	work.network = network;
	work.corridor_degree = INT32_MAX;
	if (joins_corridors)
		work.corridor_degree = 2;
	work.rooms = degrees_without_dead_ends(colony, pool);
	contract(&work);
	ft_free(pool, work.rooms);
	graph_build(&network->graph, pool, &work.tunnels,
		(int32_t)network->entrance.count);
	ft_ints_free(pool, &work.tunnels);
}

/* The node's first room. */
int32_t	network_room(const t_network *network, int32_t node)
{
	return (network->rooms.at[network->first_room.at[node]]);
}

int32_t	network_room_count(const t_network *network, int32_t node)
{
	return (network->first_room.at[node + 1] - network->first_room.at[node]);
}

/* Appends the rooms of the node that a step enters, in the order of walking. */
void	network_walk(const t_network *network, t_pool *pool, t_step step,
	t_ints *rooms)
{
	int32_t	first;
	int32_t	end;

	first = network->first_room.at[step.to];
	end = network->first_room.at[step.to + 1];
	ft_ints_reserve(pool, rooms, end - first);
	while (first < end)
	{
		if (step.from == network->entrance.at[step.to])
			rooms->at[rooms->count++] = network->rooms.at[first++];
		else
			rooms->at[rooms->count++] = network->rooms.at[--end];
	}
}
