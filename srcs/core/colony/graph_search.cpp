/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph_search.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/graph.h"

void	graph_breadth_first(const t_graph *graph, int32_t *distances,
	t_ints *queue)
{
	int32_t	node;
	int32_t	arc;
	size_t	at;

	at = queue->count;
	while (at-- > 0)
		distances[queue->at[at]] = 0;
	while (++at < queue->count)
	{
		node = queue->at[at];
		arc = graph->first[node] - 1;
		while (++arc < graph->first[node + 1])
		{
			if (distances[graph->to[arc]] != UNREACHABLE)
				continue ;
			distances[graph->to[arc]] = distances[node] + 1;
			queue->at[queue->count++] = graph->to[arc];
		}
	}
}

/* Tunnels to each node from the nearest source, or UNREACHABLE. */
int32_t	*graph_nearest(const t_graph *graph, t_pool *pool,
	const int32_t *sources, size_t count)
{
	int32_t	*distances;
	t_ints	queue;
	int32_t	node;

	distances = (int32_t *)ft_alloc(pool, graph->size, sizeof(int32_t));
	node = graph->size;
	while (node-- > 0)
		distances[node] = UNREACHABLE;
	ft_zero(&queue, sizeof(queue));
	ft_ints_reserve(pool, &queue, graph->size);
	ft_copy(queue.at, sources, count * sizeof(int32_t));
	queue.count = count;
	graph_breadth_first(graph, distances, &queue);
	ft_ints_free(pool, &queue);
	return (distances);
}

int32_t	*graph_distances(const t_graph *graph, t_pool *pool, int32_t from)
{
	return (graph_nearest(graph, pool, &from, 1));
}

/* Where b stands among the neighbours of a, sorted by number; or NO_ARC. */
int32_t	graph_arc(const t_graph *graph, int32_t a, int32_t b)
{
	const int32_t	first = graph->first[a];
	const int64_t	at = ft_binary_search(graph->to + first,
			graph->first[a + 1] - first, b);

	if (at < 0)
		return (NO_ARC);
	return (first + (int32_t)at);
}

bool	graph_links(const t_graph *graph, int32_t a, int32_t b)
{
	return (graph_arc(graph, a, b) != NO_ARC);
}
