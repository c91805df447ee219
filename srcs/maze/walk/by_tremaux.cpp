/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   by_tremaux.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* In a maze, `cells` has the cell of each room. */
static int32_t	place_of(const t_ints *cells, int32_t room)
{
	if (cells->count > 0)
		return (cells->at[room]);
	return (room);
}

/* After the walk: the once-marked rooms from end to start, or none. */
static t_ints	tremaux_route(const t_walk *walk, t_pool *pool)
{
	t_ints	route;
	int32_t	room;

	ft_zero(&route, sizeof(route));
	room = walk->end;
	while (walk->room == walk->end && room != NO_ROOM)
	{
		ft_ints_push(pool, &route, room);
		room = tremaux_way_in(walk, room);
	}
	return (route);
}

/* All exits are one room, so the route's last cell is the exit next to it. */
static void	choose_exit(const t_passages *passages, t_ints *route)
{
	int32_t	arc;

	arc = first_arc(passages, route->at[1]);
	while (arc_target(passages, arc) == NO_ROOM
		|| !is_exit(passages, arc_target(passages, arc)))
		arc++;
	route->at[0] = arc_target(passages, arc);
}

static void	take_trail(const t_passages *passages, const t_walk *walk,
	const t_ints *cells, t_trail *trail)
{
	size_t	at;

	trail->walked = walk->walked;
	at = walk->graph.size;
	while (at-- > 0)
		trail->marks[place_of(cells, (int32_t)at)] = (walk->tried[at] > 0)
			* MARK_GIVEN_UP;
	trail->route = tremaux_route(walk, passages->pool);
	at = trail->route.count;
	while (at-- > 0)
		trail->route.at[at] = place_of(cells, trail->route.at[at]);
	if (trail->route.count > 0)
		choose_exit(passages, &trail->route);
	trail_finish(trail);
}

/* Tremaux's module walks a colony, so a maze is made into one. */
void	walk_tremaux(const t_passages *passages, t_trail *trail)
{
	t_colony	of_maze;
	t_ints		cells;
	t_walk		walk;

	ft_zero(&cells, sizeof(cells));
	if (passages->maze)
	{
		maze_to_colony(&of_maze, passages->pool, passages->maze, false);
		tremaux_open(&walk, passages->pool, &of_maze, passages->seed);
		cells = maze_room_cells(passages->maze, passages->pool);
	}
	else
		tremaux_open(&walk, passages->pool, passages->colony, passages->seed);
	while (tremaux_step(&walk))
	{
		if (passages->on_step)
			passages->on_step(passages->context, place_of(&cells, walk.room));
	}
	take_trail(passages, &walk, &cells, trail);
	graph_free(&walk.graph, passages->pool);
	ft_ints_free(passages->pool, &cells);
}
