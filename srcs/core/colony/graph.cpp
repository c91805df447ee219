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

#include "core/graph.h"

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

/* Sorts one node's neighbours down to `into`; returns how many differ. */
static int32_t	sort_list(int32_t *into, const t_ints *list, int64_t *keys)
{
	int32_t	kept;
	size_t	at;

	at = 0;
	while (at < list->count)
	{
		keys[at] = list->at[at];
		at++;
	}
	ft_sort(keys, list->count);
	kept = 0;
	at = 0;
	while (at < list->count)
	{
		if (at == 0 || keys[at] != keys[at - 1])
			into[kept++] = (int32_t)keys[at];
		at++;
	}
	return (kept);
}

/* Sorts each node's neighbours by number, and drops the repeats. */
static void	graph_sort(t_graph *graph, t_pool *pool)
{
	t_bytes	keys;
	t_ints	list;
	int32_t	node;

	ft_zero(&keys, sizeof(keys));
	list.at = graph->to;
	node = 0;
	while (node < graph->size)
	{
		list.count = graph->to + graph->first[node + 1] - list.at;
		keys.size = 0;
		ft_bytes_extend(pool, &keys, list.count * sizeof(int64_t));
		graph->first[node + 1] = graph->first[node] + sort_list(graph->to
				+ graph->first[node], &list, (int64_t *)keys.data);
		list.at += list.count;
		node++;
	}
	ft_free(pool, keys.data);
}

void	graph_of_colony(t_graph *graph, t_pool *pool, const t_colony *colony)
{
	graph_build(graph, pool, &colony->tunnels, colony->rooms);
	graph_sort(graph, pool);
}

void	graph_free(t_graph *graph, t_pool *pool)
{
	ft_free(pool, graph->first);
	ft_free(pool, graph->to);
}
