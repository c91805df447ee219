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

#include "waves.h"

/* Replaces a breadth-first search's wave with the next. */
static void	advance(const t_graph *graph, t_pool *pool, t_waves *waves)
{
	const t_ints	last = waves->now;
	const int32_t	*to;
	size_t			at;

	waves->now = waves->spare;
	waves->now.count = 0;
	waves->spare = last;
	at = 0;
	while (at < last.count)
	{
		to = graph->to + graph->first[last.at[at]];
		while (to < graph->to + graph->first[last.at[at] + 1])
		{
			if (!waves->seen[*to])
				ft_ints_push(pool, &waves->now, *to);
			__builtin_prefetch(graph->first + *to);
			waves->seen[*to++] = true;
		}
		at++;
	}
}

static void	begin(t_waves *waves, t_pool *pool, bool *seen, int32_t from)
{
	ft_zero(waves, sizeof(*waves));
	waves->seen = seen;
	waves->seen[from] = true;
	ft_ints_push(pool, &waves->now, from);
}

/* Tunnels between two nodes, which must be joined. It uses `avoided` up. */
int64_t	graph_distance(const t_graph *graph, t_pool *pool, const int32_t *ends,
		bool *avoided)
{
	t_waves	waves;
	int64_t	distance;

	begin(&waves, pool, avoided, ends[0]);
	distance = 0;
	while (!waves.seen[ends[1]])
	{
		advance(graph, pool, &waves);
		distance++;
	}
	return (distance);
}

/* Tunnels from one node to each, or UNREACHABLE. */
int32_t	*graph_distances(const t_graph *graph, t_pool *pool, int32_t from)
{
	t_waves	waves;
	int32_t	*distances;
	int32_t	distance;
	size_t	at;

	distances = (int32_t *)ft_alloc(pool, graph->size, sizeof(int32_t));
	at = graph->size;
	while (at-- > 0)
		distances[at] = UNREACHABLE;
	begin(&waves, pool, (bool *)ft_alloc_zero(pool, graph->size, 1), from);
	distance = 0;
	while (waves.now.count > 0)
	{
		at = waves.now.count;
		while (at-- > 0)
			distances[waves.now.at[at]] = distance;
		advance(graph, pool, &waves);
		distance++;
	}
	return (distances);
}
