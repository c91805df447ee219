/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   drone_proof.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "heap.h"

/*
** Zones and links are both nodes of this search, so that each costs the same
** from every side, and its first cost is final.
*/
static void	reach_links(const t_checker *checker, t_costs *heap, int32_t zone,
	const int64_t *tolls)
{
	int32_t	arc;
	int32_t	link;

	arc = checker->graph.first[zone];
	while (arc < checker->graph.first[zone + 1])
	{
		link = link_resource(checker->colony, zone, checker->graph.to[arc++]);
		if (!heap->cost[link])
			heap_push(heap, link, heap->cost[zone] + tolls[link]);
	}
}

static void	reach_zones(const t_checker *checker, t_costs *heap, int32_t link,
	const int64_t *tolls)
{
	const int32_t	*ends = resource_ends(checker->colony, link);
	t_zone			zone;
	int				side;

	side = 0;
	while (side < 2)
	{
		zone = colony_zone(checker->colony, ends[side]);
		if (!heap->cost[ends[side]] && zone.kind != ZONE_BLOCKED)
			heap_push(heap, ends[side],
				heap->cost[link] + colony_turns_into(checker->colony,
					ends[side]) + tolls[ends[side]]);
		side++;
	}
}

/* Dijkstra's search. The start's cost is 1, and 0 is "not reached". */
static int64_t	cheapest_route(const t_checker *checker, const int64_t *tolls)
{
	const t_colony	*colony = checker->colony;
	t_costs			heap;
	int32_t			nearest;
	int64_t			cost;

	heap_open(&heap, checker->pool, colony_resources(colony));
	heap_push(&heap, colony->start, 1);
	while (heap.count > 0 && !heap.cost[colony->end])
	{
		nearest = heap_pop(&heap);
		if (nearest < colony->rooms)
			reach_links(checker, &heap, nearest, tolls);
		else
			reach_zones(checker, &heap, nearest, tolls);
	}
	cost = heap.cost[colony->end] - 1;
	heap_close(&heap, checker->pool);
	return (cost);
}

/* No toll is above the number of drones, so stopping there avoids overflow. */
static int64_t	tolls_times_capacities(const t_colony *colony,
	const int64_t *tolls)
{
	int64_t	sum;
	int32_t	resource;

	sum = 0;
	resource = colony_resources(colony);
	while (resource-- > 0 && sum < colony->ants)
		sum += tolls[resource] * resource_capacity(colony, resource);
	return (sum);
}

bool	check_drone_proof(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	int64_t			cost;

	if (tolls_times_capacities(colony, tolls) >= colony->ants)
		return (ft_fail(checker->reason, "proof: the tolls, each times its "
				"capacity, sum to no less than the %l drones", colony->ants));
	cost = cheapest_route(checker, tolls);
	if (cost >= 0 && cost < turns)
		return (ft_fail(checker->reason, "proof: a route's turns and tolls "
				"come to %l, less than the %l turns", cost, turns));
	return (true);
}
