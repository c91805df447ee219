/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   proof.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "heap.h"
#include "sweep.h"

/*
** Dijkstra's search, less a direct tunnel. A room costs the same from every
** side, so its first cost is final. The start's is 1, and 0 is "not reached".
*/
static void	find_costs(const t_checker *checker, t_costs *heap,
		const int64_t *tolls)
{
	const t_colony	*colony = checker->colony;
	int32_t			room;
	int32_t			arc;
	int32_t			to;

	heap_push(heap, colony->start, 1);
	while (heap->count > 0 && !heap->cost[colony->end])
	{
		room = heap_pop(heap);
		arc = checker->graph.first[room];
		while (arc < checker->graph.first[room + 1])
		{
			to = checker->graph.to[arc++];
			if (!heap->cost[to]
				&& !(room == colony->start && to == colony->end))
				heap_push(heap, to,
					heap->cost[room] + 1 + tolls[to]);
		}
	}
}

/* The least tunnels plus tolls from start to end; -1 where there is no way. */
static int64_t	cheapest_route(const t_checker *checker, const int64_t *tolls)
{
	t_costs	heap;
	int64_t	cost;

	heap_open(&heap, checker->pool, checker->graph.size);
	find_costs(checker, &heap, tolls);
	cost = heap.cost[checker->colony->end] - 1;
	heap_close(&heap, checker->pool);
	return (cost);
}

/* A narrow direct tunnel delivers an ant in each turn, and counts as that. */
static int64_t	sum_of_tolls(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	int64_t			sum;
	int32_t			room;

	sum = 0;
	if (graph_links(&checker->graph, colony->start, colony->end))
		sum = turns - 1;
	room = 0;
	while (room < colony->rooms)
		sum += tolls[room++];
	return (sum);
}

static bool	check_ant_proof(const t_checker *checker, const int64_t *tolls,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	const int64_t	sum = sum_of_tolls(checker, tolls, turns);
	int64_t			cost;

	if (!colony->narrow_direct
		&& graph_links(&checker->graph, colony->start, colony->end))
		return (turns == 1 || ft_fail(checker->reason,
				"proof: the direct tunnel takes every ant in 1 turn"));
	if (tolls[colony->start] || tolls[colony->end])
		return (ft_fail(checker->reason,
				"proof: the start or the end has a toll"));
	if (sum >= colony->ants)
		return (ft_fail(checker->reason, "proof: the tolls sum to %l, which is "
				"not less than the %l ants", sum, colony->ants));
	cost = cheapest_route(checker, tolls);
	if (cost >= 0 && cost < turns)
		return (ft_fail(checker->reason, "proof: a route's tunnels and tolls "
				"come to %l, less than the %l turns", cost, turns));
	return (true);
}

bool	check_proof(const t_checker *checker, const t_tolls *tolls,
	int64_t turns)
{
	const int64_t	*amounts = tolls->amounts;

	if (!amounts && colony_is_timed(checker->colony))
		return (check_timed_proof(checker, &tolls->cells, turns));
	if (!amounts)
		amounts = (int64_t *)ft_alloc_zero(checker->pool,
				colony_resources(checker->colony), sizeof(int64_t));
	if (checker->colony->flyin)
		return (check_drone_proof(checker, amounts, turns));
	return (check_ant_proof(checker, amounts, turns));
}
