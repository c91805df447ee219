/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph_search.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

/* Where b stands among the neighbours of a, sorted by number; or NO_ARC. */
int32_t	graph_arc(const t_graph *graph, int32_t a, int32_t b)
{
	int32_t	low;
	int32_t	high;
	int32_t	middle;

	low = graph->first[a];
	high = graph->first[a + 1];
	while (low < high)
	{
		middle = low + (high - low) / 2;
		if (graph->to[middle] == b)
			return (middle);
		if (graph->to[middle] < b)
			low = middle + 1;
		else
			high = middle;
	}
	return (NO_ARC);
}

bool	graph_links(const t_graph *graph, int32_t a, int32_t b)
{
	return (graph_arc(graph, a, b) != NO_ARC);
}

static void	spread(const t_graph *graph, int32_t *distance, int32_t *queue)
{
	int32_t	head;
	int32_t	tail;
	int32_t	at;

	head = 0;
	tail = 1;
	while (head < tail)
	{
		at = graph->first[queue[head]];
		while (at < graph->first[queue[head] + 1])
		{
			if (distance[graph->to[at]] == UNREACHABLE)
			{
				distance[graph->to[at]] = distance[queue[head]] + 1;
				queue[tail++] = graph->to[at];
			}
			at++;
		}
		head++;
	}
}

/* Tunnels from one node to each, or UNREACHABLE: a breadth-first search. */
int32_t	*graph_distances(const t_graph *graph, t_pool *pool, int32_t from)
{
	int32_t	*distance;
	int32_t	*queue;
	int32_t	node;

	distance = (int32_t *)ft_alloc(pool, graph->size, sizeof(int32_t));
	queue = (int32_t *)ft_alloc(pool, graph->size, sizeof(int32_t));
	node = 0;
	while (node < graph->size)
		distance[node++] = UNREACHABLE;
	distance[from] = 0;
	queue[0] = from;
	spread(graph, distance, queue);
	ft_free(pool, queue);
	return (distance);
}
