/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tremaux.h"

void	tremaux_open(t_walk *walk, t_pool *pool, t_colony *colony,
		uint64_t seed)
{
	int32_t	*distances;
	size_t	arcs;

	ft_zero(walk, sizeof(*walk));
	graph_of_colony(&walk->graph, pool, colony);
	distances = graph_distances(&walk->graph, pool, colony->start);
	walk->shortest = distances[colony->end];
	arcs = walk->graph.first[walk->graph.size];
	walk->tried = distances;
	ft_zero(walk->tried, walk->graph.size * sizeof(int32_t));
	walk->ways = colony->tunnels.at;
	ft_zero(&colony->tunnels, sizeof(colony->tunnels));
	ft_copy(walk->ways, walk->graph.to, arcs * sizeof(int32_t));
	walk->marks = (unsigned char *)ft_alloc_zero(pool, arcs, 1);
	walk->random.state = seed;
	walk->start = colony->start;
	walk->end = colony->end;
	walk->room = colony->start;
	walk->came_from = NO_ROOM;
}

unsigned char	*tremaux_marks(const t_walk *walk, int32_t a, int32_t b)
{
	if (a > b)
		return (walk->marks + graph_arc(&walk->graph, b, a));
	return (walk->marks + graph_arc(&walk->graph, a, b));
}

/* The neighbour behind a passage with one mark, or NO_ROOM. */
int32_t	tremaux_marked_once(const t_walk *walk, int32_t room, int32_t except)
{
	int32_t	arc;

	arc = walk->graph.first[room];
	while (arc < walk->graph.first[room + 1])
	{
		if (walk->graph.to[arc] != except
			&& *tremaux_marks(walk, room, walk->graph.to[arc]) == 1)
			return (walk->graph.to[arc]);
		arc++;
	}
	return (NO_ROOM);
}

/* Draws each passage once, so a room with many costs no more than they do. */
static int32_t	pick_unmarked(t_walk *walk)
{
	const int32_t	end = walk->graph.first[walk->room + 1];
	int32_t			next;
	int32_t			drawn;
	int32_t			way;

	next = walk->graph.first[walk->room] + walk->tried[walk->room];
	while (next < end)
	{
		drawn = next + (int32_t)ft_random_below(&walk->random, end - next);
		way = walk->ways[drawn];
		walk->ways[drawn] = walk->ways[next++];
		walk->tried[walk->room]++;
		if (*tremaux_marks(walk, walk->room, way) == 0)
			return (way);
	}
	return (NO_ROOM);
}

/* Walks one passage; false at the end, or when no passage is left. */
bool	tremaux_step(t_walk *walk)
{
	int32_t	next;

	if (walk->room == walk->end)
		return (false);
	if (walk->tried[walk->room] > 0
		&& *tremaux_marks(walk, walk->room, walk->came_from) == 1)
		next = walk->came_from;
	else
		next = pick_unmarked(walk);
	if (next == NO_ROOM)
		next = tremaux_marked_once(walk, walk->room, NO_ROOM);
	if (next == NO_ROOM)
		return (false);
	*tremaux_marks(walk, walk->room, next) += 1;
	walk->came_from = walk->room;
	walk->room = next;
	walk->walked++;
	return (true);
}
