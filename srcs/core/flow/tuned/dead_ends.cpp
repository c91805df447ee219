/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dead_ends.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

/* The terminals count three more, so they are neither dead end nor corridor. */
static t_degree	*count_degrees(const t_colony *colony, t_pool *pool)
{
	const int32_t	*ends = colony->tunnels.at;
	t_degree		*rooms;
	size_t			at;

	rooms = (t_degree *)ft_alloc_zero(pool, colony->rooms, sizeof(t_degree));
	at = colony->tunnels.count;
	while (at-- > 0)
	{
		rooms[ends[at]].degree++;
		rooms[ends[at]].neighbours ^= ends[at ^ 1];
	}
	rooms[colony->start].degree += 3;
	rooms[colony->end].degree += 3;
	return (rooms);
}

/* Removes a dead end from its tip back to the junction that it hangs from. */
static void	prune(t_degree *rooms, int32_t tip)
{
	int32_t	next;

	while (rooms[tip].degree == 1)
	{
		next = rooms[tip].neighbours;
		rooms[tip].degree = REMOVED;
		rooms[next].degree--;
		rooms[next].neighbours ^= tip;
		tip = next;
	}
}

t_degree	*degrees_without_dead_ends(const t_colony *colony, t_pool *pool)
{
	t_degree	*rooms;
	int32_t		room;

	rooms = count_degrees(colony, pool);
	room = colony->rooms;
	while (room-- > 0)
		prune(rooms, room);
	return (rooms);
}
