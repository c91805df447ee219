/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   still_proof.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/*
** The proof by amounts: every route's turns and tolls come to at least T, and
** the tolls, each times its capacity, sum to less than the ants.
**
** With no tags no toll line can name a tunnel, so a direct one counts as having
** the toll T - 1.
*/
static int64_t	tunnel_toll(const t_toll_search *search, int32_t from,
	int32_t to, t_way way)
{
	const t_colony	*colony = search->checker->colony;

	if (way.resource != NO_TUNNEL)
		return (search->tolls[way.resource]);
	if (from == colony->start && to == colony->end)
		return (search->turns - 1);
	return (0);
}

static void	relax_ways(t_toll_search *search, int32_t from)
{
	const t_graph	*graph = &search->checker->graph;
	t_way			way;
	int64_t			cost;
	int32_t			arc;
	int32_t			to;

	arc = graph->first[from];
	while (arc < graph->first[from + 1])
	{
		to = graph->to[arc++];
		way = colony_way(search->checker->colony, from, to);
		cost = search->cost[from] + way.transit + tunnel_toll(search, from, to,
				way) + search->tolls[to];
		if (way.transit != CLOSED && cost < search->cost[to])
		{
			search->cost[to] = cost;
			ft_heap_push(search->checker->pool, &search->heap, cost, to);
		}
	}
}

/*
** Dijkstra's search. It passes over a room's entry if a cheaper one followed.
*/
static int64_t	cheapest_route(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	t_toll_search	search;
	t_heap_entry	nearest;
	int32_t			room;

	ft_zero(&search, sizeof(search));
	search.checker = checker;
	search.tolls = tolls;
	search.turns = turns;
	room = checker->colony->rooms;
	search.cost = (int64_t *)ft_alloc(checker->pool, room, sizeof(int64_t));
	while (room-- > 0)
		search.cost[room] = turns;
	search.cost[checker->colony->start] = 0;
	relax_ways(&search, checker->colony->start);
	while (search.heap.count > 0)
	{
		nearest = ft_heap_pop(&search.heap);
		if (nearest.key == search.cost[nearest.value])
			relax_ways(&search, nearest.value);
	}
	return (search.cost[checker->colony->end]);
}

/*
** No toll is above the ants, so each product is under 2^62. The sum stops
** there, short of overflow.
*/
static bool	sum_is_small(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	int64_t			sum;
	int32_t			resource;

	sum = 0;
	if (!colony_has_tags(colony)
		&& graph_links(&checker->graph, colony->start, colony->end))
		sum = turns - 1;
	resource = colony_resources(colony);
	while (resource-- > 0)
		sum = ft_min(INT64_MAX / 2,
				sum + tolls[resource] * resource_capacity(colony, resource));
	if (sum < colony->ants)
		return (true);
	if (colony_has_tags(colony))
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls, "
				"each times its capacity, sum to no less than the %l %ss",
				colony->ants, checker->nouns->ant));
	return (error_set(checker->error, ERROR_INVALID, "proof: the tolls sum to "
			"%l, which is not less than the %l ants", sum, colony->ants));
}

bool	check_still_proof(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	void			*mark;
	int64_t			cost;

	if (!colony_has_tags(colony) && !colony->narrow_direct
		&& graph_links(&checker->graph, colony->start, colony->end))
		return (turns == 1 || error_set(checker->error, ERROR_INVALID,
				"proof: the direct tunnel takes every ant in 1 turn"));
	if (tolls[colony->start] || tolls[colony->end])
		return (error_set(checker->error, ERROR_INVALID,
				"proof: the start or the end has a toll"));
	if (!sum_is_small(checker, tolls, turns))
		return (false);
	mark = ft_pool_mark(checker->pool);
	cost = cheapest_route(checker, tolls, turns);
	ft_pool_release(checker->pool, mark);
	return (cost == turns || error_set(checker->error, ERROR_INVALID,
			"proof: a route's %ss and tolls come to %l, less than the %l turns",
			checker->nouns->length, cost, turns));
}
