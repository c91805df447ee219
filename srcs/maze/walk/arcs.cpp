/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   arcs.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* A cell has four arcs, one for each direction. */
int32_t	first_arc(const t_passages *passages, int32_t place)
{
	if (passages->maze)
		return (place * DIRECTIONS);
	return (passages->graph.first[place]);
}

int32_t	arc_target(const t_passages *passages, int32_t arc)
{
	int32_t	next;

	if (!passages->maze)
		return (passages->graph.to[arc]);
	next = maze_step(passages->maze, arc / DIRECTIONS, arc % DIRECTIONS);
	if (next == arc / DIRECTIONS)
		return (NO_ROOM);
	return (next);
}

int32_t	arc_reverse(const t_passages *passages, int32_t arc)
{
	if (!passages->maze)
		return (passages->reverse[arc]);
	return (arc_target(passages, arc) * DIRECTIONS + (arc + 2) % DIRECTIONS);
}

/* A cell that is a wall has none. */
int32_t	count_ways(const t_passages *passages, int32_t place)
{
	int32_t	ways;
	int32_t	arc;

	if (passages->maze && !(maze_cells(passages->maze)[place] & CELL_FLOOR))
		return (0);
	ways = 0;
	arc = first_arc(passages, place);
	while (arc < first_arc(passages, place + 1))
		ways += arc_target(passages, arc++) != NO_ROOM;
	return (ways);
}

bool	is_exit(const t_passages *passages, int32_t place)
{
	if (passages->maze)
		return (maze_cells(passages->maze)[place] & CELL_EXIT);
	return (place == passages->colony->end);
}
