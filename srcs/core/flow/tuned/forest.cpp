/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   forest.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* Whether the half is in one of that side's trees. */
bool	forest_holds(const t_half *half, int side)
{
	return (half->tree != NO_TREE && tree_side(half->tree) == side);
}

/* Has the node scanned before the next dual step, if its half is outer. */
void	forest_queue(t_search *search, int side, int32_t node)
{
	t_half	*half;

	half = search->nodes[node].half + side;
	if (forest_holds(half, side) && half->link != QUEUED)
	{
		half->link = QUEUED;
		ft_ints_push(search->pool, &search->forests[side].queue, node);
	}
}

/*
** A dual step of either side takes at most 1 off a reduced cost, and the sides
** alternate, so the arc cannot be tight before this side has taken half that
** many. The bucket is the largest power of two that comes round in that time:
** a long corridor costs a logarithm of scans, not one for each step.
*/
void	forest_defer(t_search *search, int side, int32_t node,
	int32_t reduced_cost)
{
	const int	bucket = 31 - __builtin_clz((reduced_cost + 1) / 2);

	ft_ints_push(search->pool, search->forests[side].buckets + bucket, node);
	search->forests[side].deferred++;
}

/* Shifts all the side's potentials by 1, and queues the scans that are due. */
void	forest_dual_step(t_search *search, int side)
{
	t_forest	*forest;
	t_ints		*bucket;
	size_t		at;
	int			power;

	forest = search->forests + side;
	forest->offset++;
	power = __builtin_ctz(forest->offset);
	while (power >= 0)
	{
		bucket = forest->buckets + power--;
		at = 0;
		while (at < bucket->count)
			forest_queue(search, side, bucket->at[at++]);
		forest->deferred -= bucket->count;
		bucket->count = 0;
	}
}

/*
** A queue's node, fetching in three stages what those after it will need. A
** function that only prefetched would have no effect, and gcc would drop it.
*/
int32_t	queued_node(const t_search *search, const t_ints *queue, size_t at)
{
	const t_graph	*graph = &search->network.graph;
	int32_t			arc;

	if (graph->size < CACHED_NODES || at + 16 >= queue->count)
		return (queue->at[at]);
	__builtin_prefetch(graph->first + queue->at[at + 16]);
	__builtin_prefetch(search->nodes + queue->at[at + 16]);
	__builtin_prefetch(graph->to + graph->first[queue->at[at + 10]]);
	arc = graph->first[queue->at[at + 5]];
	while (arc < graph->first[queue->at[at + 5] + 1])
		__builtin_prefetch(search->nodes + graph->to[arc++]);
	return (queue->at[at]);
}
