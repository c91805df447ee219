/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

/* A counting sort of both ends of each tunnel; neighbours keep their order. */
void	graph_build(t_graph *graph, t_pool *pool, const t_ints *tunnels,
		int32_t size)
{
	size_t	at;

	graph->size = size;
	graph->first = (int32_t *)ft_alloc_zero(pool, size + 1, sizeof(int32_t));
	graph->to = (int32_t *)ft_alloc(pool, tunnels->count, sizeof(int32_t));
	at = 0;
	while (at < tunnels->count)
	{
		graph->first[tunnels->at[at]]++;
		at++;
	}
	at = 0;
	while (at++ < (size_t)size)
		graph->first[at] += graph->first[at - 1];
	at = tunnels->count;
	while (at-- > 0)
		graph->to[--graph->first[tunnels->at[at]]] = tunnels->at[at ^ 1];
}

/* Writes the nodes of sorted keys, without repeats, and returns how many. */
static int32_t	keep_distinct(int32_t *list, const int64_t *keys, int32_t count)
{
	int32_t	kept;
	int32_t	at;

	kept = 0;
	at = 0;
	while (at < count)
	{
		if (at == 0 || keys[at] != keys[at - 1])
			list[kept++] = (int32_t)(keys[at] & INT32_MAX);
		at++;
	}
	return (kept);
}

/* Sorts each node's neighbours by rank, if given, then number; no repeats. */
void	graph_sort(t_graph *graph, t_pool *pool, const int32_t *rank)
{
	int64_t	*keys;
	int32_t	node;
	int32_t	count;
	int32_t	at;

	keys = (int64_t *)ft_alloc(pool, graph->first[graph->size], sizeof(*keys));
	node = 0;
	at = 0;
	while (node < graph->size)
	{
		count = 0;
		while (at < graph->first[node + 1])
		{
			keys[count++] = graph->to[at++];
			if (rank)
				keys[count - 1] += (int64_t)rank[keys[count - 1]] << 32;
		}
		ft_sort(keys, count);
		graph->first[node + 1] = graph->first[node]
			+ keep_distinct(graph->to + graph->first[node], keys, count);
		node++;
	}
	ft_free(pool, keys);
}

void	graph_of_colony(t_graph *graph, t_pool *pool, const t_colony *colony)
{
	graph_build(graph, pool, &colony->tunnels, colony->names.count);
	graph_sort(graph, pool, NULL);
}

void	graph_free(t_graph *graph, t_pool *pool)
{
	ft_free(pool, graph->first);
	ft_free(pool, graph->to);
}
