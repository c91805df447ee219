/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dijkstra.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

#define LOOK_AHEAD 8

/* Most arcs are tight, and what they reach can pass the heap by. */
static void	relax_arcs(t_residual *net, int32_t node)
{
	const t_arc		*arc = net->arcs + net->first[node];
	const t_arc		*end = net->arcs + net->first[node + 1];
	const int64_t	here = net->labels[node].distance;
	t_node_label	*label;
	int64_t			distance;

	while (arc < end && node != net->sink)
	{
		label = net->labels + arc->to;
		distance = here + reduced_cost(net, node, arc);
		if (arc->residual > 0 && distance < label->distance)
		{
			if (label->distance == NOT_LABELLED)
				net->labelled.at[net->labelled.count++] = arc->to;
			label->distance = distance;
			if (distance == here)
				net->queue.at[net->queue.count++] = arc->to;
			else
				ft_heap_push(net->pool, &net->heap, distance, arc->to);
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

	net->queue.at[0] = node;
	net->queue.count = 1;
	at = 0;
	while (at < queue->count)
	{
		if (at + LOOK_AHEAD < queue->count)
		{
			node = queue->at[at + LOOK_AHEAD];
			__builtin_prefetch(net->arcs + net->first[node]);
			__builtin_prefetch(net->arcs + net->first[node + 1]);
		}
		relax_arcs(net, queue->at[at++]);
	}
}

/*
** Dijkstra's search by reduced costs, which settles all that is no farther than
** the sink. Returns the sink's distance, or the `limit` if that is less.
*/
static int64_t	find_distances(t_residual *net, int64_t limit)
{
	t_heap_entry	nearest;

	while (net->labelled.count > 0)
		net->labels[net->labelled.at[--net->labelled.count]].distance
			= NOT_LABELLED;
	net->labelled.at[net->labelled.count++] = net->source;
	net->labels[net->source].distance = 0;
	net->heap.count = 0;
	ft_heap_push(net->pool, &net->heap, 0, net->source);
	while (net->heap.count > 0)
	{
		nearest = ft_heap_pop(&net->heap);
		if (nearest.key > ft_min(limit, net->labels[net->sink].distance))
			break ;
		if (nearest.key == net->labels[nearest.value].distance)
			settle(net, nearest.value);
	}
	return (ft_min(limit, net->labels[net->sink].distance));
}

/*
** Makes the shortest paths tight. Only what is nearer than the sink changes, so
** a phase costs what it searches. A tight path grows no longer than the best
** number of turns: that is of no use, and the tolls need it to be just that.
*/
void	update_potentials(t_residual *net)
{
	const int64_t	farthest = find_distances(net, net->turns * TURN_COST
			- tight_path_cost(net));
	t_node_label	*label;
	size_t			at;

	at = net->labelled.count;
	while (at-- > 0)
	{
		label = net->labels + net->labelled.at[at];
		if (label->distance <= farthest)
			label->potential -= farthest - label->distance;
		else
			label->distance = NOT_LABELLED;
	}
}

/* Each node's distance to the sink, negated, so that searches head for that. */
void	open_potentials(t_residual *net)
{
	t_heap_entry	nearest;
	const t_arc		*arc;

	nearest.value = net->nodes;
	while (nearest.value-- > 0)
		net->labels[nearest.value].potential = -net->turns * TURN_COST;
	net->labels[net->sink].potential = 0;
	ft_heap_push(net->pool, &net->heap, 0, net->sink);
	while (net->heap.count > 0)
	{
		nearest = ft_heap_pop(&net->heap);
		arc = net->arcs + net->first[nearest.value];
		while (-nearest.key == net->labels[nearest.value].potential
			&& arc < net->arcs + net->first[nearest.value + 1])
		{
			if (reduced_cost(net, nearest.value, arc) > 0
				&& net->arcs[arc->reverse].residual > 0)
			{
				net->labels[arc->to].potential = arc->cost - nearest.key;
				ft_heap_push(net->pool, &net->heap, nearest.key - arc->cost,
					arc->to);
			}
			arc++;
		}
	}
}
