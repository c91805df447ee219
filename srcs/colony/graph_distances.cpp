/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph_distances.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:40:39 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:40:39 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "breadth_first.h"

/* Replaces the frontier with the next. */
static void	advance(const t_graph *graph, t_pool *pool, t_breadth_first *search)
{
	const t_ints	last = search->frontier;
	const int32_t	*to;
	size_t			at;

	search->frontier = search->previous;
	search->frontier.count = 0;
	search->previous = last;
	at = 0;
	while (at < last.count)
	{
		to = graph->to + graph->first[last.at[at]];
		while (to < graph->to + graph->first[last.at[at] + 1])
		{
			if (!search->seen[*to])
				ft_ints_push(pool, &search->frontier, *to);
			__builtin_prefetch(graph->first + *to);
			search->seen[*to++] = true;
		}
		at++;
	}
}

static void	begin(t_breadth_first *search, t_pool *pool, bool *seen,
	int32_t from)
{
	ft_zero(search, sizeof(*search));
	search->seen = seen;
	search->seen[from] = true;
	ft_ints_push(pool, &search->frontier, from);
}

/* Tunnels from one node to each, or UNREACHABLE. */
int32_t	*graph_distances(const t_graph *graph, t_pool *pool, int32_t from)
{
	t_breadth_first	search;
	int32_t			*distances;
	int32_t			distance;
	size_t			at;

	distances = (int32_t *)ft_alloc(pool, graph->size, sizeof(int32_t));
	at = graph->size;
	while (at-- > 0)
		distances[at] = UNREACHABLE;
	begin(&search, pool, (bool *)ft_alloc_zero(pool, graph->size, 1), from);
	distance = 0;
	while (search.frontier.count > 0)
	{
		at = search.frontier.count;
		while (at-- > 0)
			distances[search.frontier.at[at]] = distance;
		advance(graph, pool, &search);
		distance++;
	}
	return (distances);
}
