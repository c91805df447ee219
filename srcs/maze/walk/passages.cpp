/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   passages.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

void	passages_of_maze(t_passages *passages, t_pool *pool, const t_maze *maze)
{
	ft_zero(passages, sizeof(*passages));
	passages->pool = pool;
	passages->maze = maze;
	passages->places = (int32_t)maze->cells.size;
	passages->start = maze->start;
}

/*
** Not the angle, but a number from 0 to 4 that grows with it, clockwise from
** north.
*/
static double	bearing(t_place from, t_place to)
{
	const double	x = (double)to.x - (double)from.x;
	const double	y = (double)to.y - (double)from.y;
	const double	length = __builtin_fabs(x) + __builtin_fabs(y);

	if (length == 0)
		return (0);
	if (y >= 0)
		return (2 - x / length);
	if (x >= 0)
		return (x / length);
	return (4 + x / length);
}

/* `keys` get a room's arcs in clockwise order, as their low halves. */
static void	sort_clockwise(const t_passages *passages, int32_t room,
	int64_t *keys)
{
	const t_graph	*graph = &passages->graph;
	const t_place	place = colony_place(passages->colony, room);
	int32_t			arc;

	arc = graph->first[room];
	while (arc < graph->first[room + 1])
	{
		keys[arc] = (int64_t)(bearing(place, colony_place(passages->colony,
						graph->to[arc])) * (1 << 28)) << 32 | arc;
		arc++;
	}
	ft_sort(keys + graph->first[room], arc - graph->first[room]);
}

/* `moved[arc]` is where an arc goes. Opposites are found in the old order. */
static void	order_arcs(t_passages *passages, const int64_t *keys,
	int32_t *moved)
{
	const t_graph	*graph = &passages->graph;
	int32_t			*targets;
	int32_t			room;
	int32_t			arc;

	arc = graph->first[graph->size];
	targets = (int32_t *)ft_alloc(passages->pool, arc, sizeof(int32_t));
	passages->reverse = (int32_t *)ft_alloc(passages->pool, arc,
			sizeof(int32_t));
	while (arc-- > 0)
		moved[(int32_t)keys[arc]] = arc;
	room = 0;
	while (++arc < graph->first[graph->size])
	{
		while (graph->first[room + 1] <= arc)
			room++;
		targets[moved[arc]] = graph->to[arc];
		passages->reverse[moved[arc]] = moved[graph_arc(graph, graph->to[arc],
				room)];
	}
	ft_free(passages->pool, graph->to);
	passages->graph.to = targets;
}

void	passages_of_colony(t_passages *passages, t_pool *pool, t_colony *colony)
{
	int64_t	*keys;
	int32_t	*moved;
	int32_t	arcs;
	int32_t	room;

	ft_zero(passages, sizeof(*passages));
	passages->pool = pool;
	passages->colony = colony;
	passages->places = colony->rooms;
	passages->start = colony->start;
	graph_of_colony(&passages->graph, pool, colony);
	if (colony->places.size == 0)
		return ;
	arcs = passages->graph.first[colony->rooms];
	keys = (int64_t *)ft_alloc(pool, arcs, sizeof(*keys));
	room = 0;
	while (room < colony->rooms)
		sort_clockwise(passages, room++, keys);
	moved = (int32_t *)ft_alloc(pool, arcs, sizeof(*moved));
	order_arcs(passages, keys, moved);
	ft_free(pool, moved);
	ft_free(pool, keys);
}
