/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dijkstra.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:09:48 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

#define LOOK_AHEAD 8

/*
** `distance` is by true costs, some of which are negative. The search is in
** order of this one, by reduced costs, none of which is.
*/
static int64_t	reduced_distance(const t_residual *net, int32_t node)
{
	return (net->distance[node] - net->potential[node]);
}

/* Most arcs are tight, and what they reach can pass the heap by. */
static void	relax_arcs(t_residual *net, int32_t node)
{
	const t_arc		*arc = net->arcs + net->first[node];
	const t_arc		*end = net->arcs + net->first[node + 1];
	const int64_t	here = net->distance[node];

	while (arc < end)
	{
		if (arc->residual > 0 && here + arc->cost < net->distance[arc->to])
		{
			net->distance[arc->to] = here + arc->cost;
			if (reduced_cost(net, node, arc) == 0)
				ft_ints_push(net->pool, &net->queue, arc->to);
			else
				ft_heap_push(net->pool, &net->heap,
					reduced_distance(net, arc->to), arc->to);
		}
		arc++;
	}
}

/*
** Settles a node, and all that tight arcs lead to: they are just as far. The
** arcs are too many for the cache, so those that come soon are fetched early.
*/
static void	settle(t_residual *net, int32_t node)
{
	const t_ints	*queue = &net->queue;
	size_t			at;

	net->queue.count = 0;
	ft_ints_push(net->pool, &net->queue, node);
	at = 0;
	while (at < queue->count)
	{
		if (at + LOOK_AHEAD < queue->count)
		{
			node = queue->at[at + LOOK_AHEAD];
			__builtin_prefetch(net->arcs + net->first[node]);
			__builtin_prefetch(net->arcs + net->first[node + 1]);
			__builtin_prefetch(net->potential + node);
		}
		relax_arcs(net, queue->at[at++]);
	}
}

/*
** Dijkstra's search, as far as the sink. No reduced distance goes past `limit`.
** An entry whose node has since come nearer is passed over.
*/
static void	find_distances(t_residual *net, int64_t limit)
{
	t_heap_entry	nearest;
	int32_t			node;

	node = net->nodes;
	while (node-- > 0)
		net->distance[node] = net->potential[node] + limit;
	net->distance[net->source] = 0;
	net->heap.count = 0;
	ft_heap_push(net->pool, &net->heap, 0, net->source);
	while (net->heap.count > 0)
	{
		nearest = ft_heap_pop(&net->heap);
		if (nearest.key >= reduced_distance(net, net->sink))
			return ;
		if (nearest.key == reduced_distance(net, nearest.value))
			settle(net, nearest.value);
	}
}

/*
** Makes each node's distance its potential, so the shortest paths are tight. A
** node beyond the sink rises only as much as the sink, so no reduced cost turns
** negative. The sink's potential stops at the best number of turns: a longer
** path is of no use, and the tolls need it to be just that.
*/
void	raise_potentials(t_residual *net)
{
	int64_t	most;
	int32_t	node;

	find_distances(net, net->turns * TURN_COST - net->potential[net->sink]);
	most = reduced_distance(net, net->sink);
	node = net->nodes;
	while (node-- > 0)
		net->potential[node] += ft_min(reduced_distance(net, node), most);
}
