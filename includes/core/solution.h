/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solution.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SOLUTION_H
# define SOLUTION_H

# include "core/zones.h"

/* What solvers give, and what the plan, the formats and the checker take. */

/* The most rooms x turns that are planned or proved over time: 2^28. */
# define CELL_LIMIT 268435456

typedef enum e_outcome
{
	OUTCOME_SOLVED,
	OUTCOME_UNSOLVABLE,
	OUTCOME_PAST_LIMIT
}	t_outcome;

/* Is told that `ants_out` of the `ants` can be at the end by that turn. */
typedef void	(*t_progress)(int64_t turn, int64_t ants_out, int64_t ants);

/*
** A way from start to end that takes `length` turns, and on which `width` ants
** can leave together. It sends `ants` in all: `width` a turn, from turn 1 until
** they are gone. What it is made of is `size` entries of a list, from `first`.
*/
typedef struct s_route
{
	int64_t	ants;
	int32_t	length;
	int32_t	width;
	size_t	first;
	size_t	size;
}	t_route;

/* Shortest first. Each is made of `rooms`: those that follow the start. */
typedef struct s_routes
{
	t_route	*at;
	int32_t	count;
	t_ints	rooms;
}	t_routes;

/*
** The `count` ants that are numbered from `ant` on enter the room. Where that
** takes two turns, the first move has the room that they leave as `takeoff`;
** otherwise that is NO_ROOM.
*/
typedef struct s_move
{
	int32_t	ant;
	int32_t	count;
	int32_t	room;
	int32_t	takeoff;
}	t_move;

/*
** A proof. That of a still colony has `amounts`, one for each resource, or NULL
** where all are 0. That over time lists `cells`, each an int64_t: turn * rooms
** + room.
*/
typedef struct s_tolls
{
	int64_t	*amounts;
	t_bytes	cells;
}	t_tolls;

/* The moves of one turn, in the order of printing. */
typedef struct s_turn
{
	t_move	*moves;
	size_t	count;
}	t_turn;

int64_t			routes_assign_ants(t_route *routes, int32_t count, int64_t ants,
					int64_t turns);
int32_t			route_departures(const t_route *route, int64_t turn);

#endif
