/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plan.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PLAN_H
# define PLAN_H

# include "core/disjoint.h"
# include "core/moves.h"
# include "extensions/timed.h"

/*
** Picks the solver for a colony, and turns its flow into who moves when:
**
**   plan_make(&plan, pool, colony, plan_default_goal());
**   playback = plan_play(&plan, pool);
**   while (plan_next_turn(playback, &turn))
**       moves_put_turn(&writer, turn);
*/

typedef enum e_plan_kind
{
	PLAN_ROUTES,
	PLAN_PATHS,
	PLAN_SCHEDULE
}	t_plan_kind;

/*
** Fixed routes; augmenting paths to lay over each other, which gives the fewest
** moves; or a schedule, for a colony that is planned over time.
*/
typedef union u_plan_form
{
	t_routes	*routes;
	t_paths		*paths;
	t_schedule	*schedule;
}	t_plan_form;

/*
** `progress` may be NULL. Fly-in has neither `max_routes` nor `fewest_moves`.
*/
typedef struct s_plan_goal
{
	int64_t		max_routes;
	bool		fewest_moves;
	bool		wants_tolls;
	t_progress	progress;
}	t_plan_goal;

/*
** `kind` says which member of `as` is set. `tolls` is the proof, where it was
** wanted. `frees_first`: an ant that frees a room moves before the one that
** takes it. `reason` says why there is no plan.
*/
typedef struct s_plan
{
	const t_colony	*colony;
	int64_t			turns;
	int64_t			moves;
	t_tolls			tolls;
	bool			frees_first;
	t_plan_kind		kind;
	t_plan_form		as;
	t_writer		reason;
}	t_plan;

/* A plan that is being played. Its memory follows the map, not the ants. */
typedef struct s_playback	t_playback;

t_plan_goal					plan_default_goal(void);
t_outcome					plan_make(t_plan *plan, t_pool *pool,
								const t_colony *colony,
								t_plan_goal goal);

t_playback					*plan_play(const t_plan *plan, t_pool *pool);

/* False after the last turn. The moves last until the next call. */
bool						plan_next_turn(t_playback *playback, t_turn *turn);

/* Every turn, by the fastest printer that the plan allows. */
void						plan_put_turns(const t_plan *plan, t_pool *pool,
								const t_move_writer *writer);

#endif
