/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plan.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PLAN_H
# define PLAN_H

# include "core/errors.h"
# include "core/moves.h"

/*
** Who moves when. A solver fills a plan in, and playing it gives the turns:
**
**   plan_open(&plan, pool, colony, plan_default_goal());
**   solve_tuned(&plan);
**   playback = plan_play(&plan);
**   while (plan_next_turn(playback, &turn))
**       print_turn(&printer, turn);
*/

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

/*
** Shortest first. Each is made of `rooms`: those that follow the start.
** `transits` has the turns that it takes to enter each, or is empty for all 1.
*/
typedef struct s_routes
{
	t_route	*at;
	int32_t	count;
	t_ints	rooms;
	t_ints	transits;
}	t_routes;

/* Is told that `ants_out` of the `ants` can be at the end by that turn. */
typedef void				(*t_progress)(int64_t turn, int64_t ants_out,
	int64_t ants);

/* What is asked beyond the fewest turns. `progress` may be NULL. */
typedef struct s_plan_goal
{
	int64_t		max_routes;
	bool		wants_tolls;
	bool		fewest_moves;
	bool		earliest;
	bool		uses_plain_solver;
	t_progress	progress;
}	t_plan_goal;

typedef struct s_player		t_player;
typedef struct s_playback	t_playback;

/*
** A plan is fixed `routes`. Where those do not describe it they are NULL, and
** its `player` has a `schedule` of its own kind. `tolls` is the proof, where it
** was wanted, and `closed_too_soon` the rooms whose closing it leans on.
** `error` says why there is no plan.
*/
typedef struct s_plan
{
	t_pool			*pool;
	const t_colony	*colony;
	t_plan_goal		goal;
	int64_t			turns;
	int64_t			moves;
	t_routes		*routes;
	const t_player	*player;
	const void		*schedule;
	t_tolls			tolls;
	t_ints			closed_too_soon;
	t_error			error;
}	t_plan;

t_plan_goal	plan_default_goal(void);
void		plan_open(t_plan *plan, t_pool *pool, const t_colony *colony,
				t_plan_goal goal);

/* For solvers. The plan has its `turns` by the time that it gets routes. */
int64_t		turns_needed(int64_t ants, int64_t units, int64_t total_length);
int64_t		share_ants(t_route *routes, int32_t count, const t_plan *plan);
void		plan_use_routes(t_plan *plan, t_routes *routes);
bool		plan_refuse_no_route(t_plan *plan);

/* Its memory follows the map, not the ants. */
t_playback	*plan_play(const t_plan *plan);

/* False after the last turn. The moves last until the next call. */
bool		plan_next_turn(t_playback *playback, t_turn *turn);

#endif
