/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:48:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:48:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The doors count three more, so they are neither dead end nor corridor. */
static t_tally	*tally_tunnels(const t_colony *colony, t_pool *pool)
{
	const int32_t	*ends = colony->tunnels.at;
	t_tally			*tallies;
	size_t			at;

	tallies = (t_tally *)ft_alloc_zero(pool, colony->names.count,
			sizeof(t_tally));
	at = colony->tunnels.count;
	while (at-- > 0)
	{
		tallies[ends[at]].tunnels++;
		tallies[ends[at]].neighbours ^= ends[at ^ 1];
	}
	tallies[colony->start].tunnels += 3;
	tallies[colony->end].tunnels += 3;
	return (tallies);
}

/* Takes each dead end away, back to the junction that it hangs from. */
static void	prune(t_tally *tallies, int32_t rooms)
{
	int32_t	tip;
	int32_t	next;

	while (rooms-- > 0)
	{
		tip = rooms;
		while (tallies[tip].tunnels == 1)
		{
			next = tallies[tip].neighbours;
			tallies[tip].tunnels = 0;
			tallies[next].tunnels--;
			tallies[next].neighbours ^= tip;
			tip = next;
		}
	}
}

/* Every node starts matched to itself, and every root as a tree of one. */
static void	open_node(t_search *search, int32_t node)
{
	const int32_t	room = flow_room(search->flow, node);
	const int		side = room == search->colony->end;
	t_half			*half;

	half = search->nodes[node].half;
	half[OUT].price = 0;
	half[OUT].mate = node;
	half[OUT].tree = NO_TREE;
	half[OUT].link = SCANNED;
	half[IN] = half[OUT];
	half[IN].price = idle_cost(search, node);
	if (room != search->colony->start && room != search->colony->end)
		return ;
	half[side].mate = NO_MATE;
	half[side].tree = 2 * node + 2 + side;
	half[!side].tree = side - 2;
	side_wake(search, side, node);
}

/* A path through a node gives this up, and so pays for each of its rooms. */
int32_t	idle_cost(const t_search *search, int32_t node)
{
	const int32_t	*ends = search->flow->room_ends.at + node;

	return (1 - (ends[1] - ends[0]));
}

void	network_build(t_search *search, bool joins_corridors)
{
	t_contraction	work;
	int32_t			node;

	ft_zero(&work, sizeof(work));
	work.pool = search->pool;
	work.colony = search->colony;
	work.flow = search->flow;
	work.in_corridor = NEVER;
	if (joins_corridors)
		work.in_corridor = 2;
	work.tallies = tally_tunnels(search->colony, search->pool);
	prune(work.tallies, search->colony->names.count);
	contraction_reserve(&work);
	contract(&work);
	ft_free(search->pool, work.tallies);
	graph_build(&search->graph, search->pool, &work.tunnels,
		(int32_t)search->flow->fronts.count);
	ft_ints_free(search->pool, &work.tunnels);
	search->nodes = (t_node *)ft_alloc(search->pool, search->graph.size,
			sizeof(t_node));
	node = 0;
	while (node < search->graph.size)
		open_node(search, node++);
}
