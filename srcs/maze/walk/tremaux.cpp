/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tremaux.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

void	tremaux_open(t_walk *walk, t_pool *pool, t_colony *colony,
		uint64_t seed)
{
	ft_zero(walk, sizeof(*walk));
	graph_of_colony(&walk->graph, pool, colony);
	ft_ints_free(pool, &colony->tunnels);
	walk->tried = (int32_t *)ft_alloc_zero(pool, walk->graph.size,
			sizeof(int32_t));
	walk->random.state = seed;
	walk->start = colony->start;
	walk->end = colony->end;
	walk->room = colony->start;
	walk->back_to = NO_ROOM;
}

/* On a first visit: the way in goes first, and is never drawn. */
static void	note_way_in(t_walk *walk, int32_t room, int32_t from)
{
	int32_t	*ways;
	int32_t	at;

	ways = walk->graph.to + walk->graph.first[room];
	at = 0;
	while (ways[at] != from)
		at++;
	ways[at] = ways[0];
	ways[0] = from;
	walk->tried[room] = 1;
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
		drawn = next;
		if (end - next > 1)
			drawn += (int32_t)ft_random_below(&walk->random, end - next);
		way = walk->graph.to[drawn];
		walk->graph.to[drawn] = walk->graph.to[next];
		walk->graph.to[next++] = way;
		walk->tried[walk->room]++;
		if (walk->tried[way] != GIVEN_UP)
			return (way);
	}
	walk->tried[walk->room] = GIVEN_UP;
	return (NO_ROOM);
}

/* The one passage of the room that has one mark; the start has none. */
int32_t	tremaux_way_in(const t_walk *walk, int32_t room)
{
	if (room == walk->start)
		return (NO_ROOM);
	return (walk->graph.to[walk->graph.first[room]]);
}

/* Walks one passage; false at the end, or when no passage is left. */
bool	tremaux_step(t_walk *walk)
{
	int32_t	next;

	if (walk->room == walk->end)
		return (false);
	next = walk->back_to;
	walk->back_to = NO_ROOM;
	if (next == NO_ROOM)
	{
		next = pick_unmarked(walk);
		if (next == NO_ROOM)
			next = tremaux_way_in(walk, walk->room);
		else if (walk->tried[next] > 0)
			walk->back_to = walk->room;
		else
			note_way_in(walk, next, walk->room);
	}
	if (next == NO_ROOM)
		return (false);
	walk->room = next;
	walk->walked++;
	return (true);
}
