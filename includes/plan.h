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

# include "changing.h"
# include "flow.h"
# include "moves.h"

/* From a flow to who moves when. */

typedef enum e_plan_kind
{
	PLAN_ROUTES,
	PLAN_FEWEST_MOVES,
	PLAN_CHANGING
}	t_plan_kind;

/* Its rooms after the start are `length` of the plan's stops, from `first`. */
typedef struct s_route
{
	int64_t	ants;
	int32_t	length;
	int32_t	first;
}	t_route;

typedef struct s_plan_goal
{
	int64_t	max_routes;
	bool	fewest_moves;
	bool	wants_tolls;
	bool	shows_progress;
}	t_plan_goal;

/*
** PLAN_ROUTES has a route for each of the flow's paths, shortest first.
** PLAN_FEWEST_MOVES has `uses`: in how many turns each path sends an ant.
*/
typedef struct s_plan
{
	t_plan_kind		kind;
	const t_colony	*colony;
	int64_t			turns;
	int64_t			moves;
	t_flow			flow;
	t_route			*routes;
	t_ints			stops;
	int64_t			*uses;
	t_schedule		schedule;
}	t_plan;

t_plan_goal	plan_default_goal(void);
bool		plan_make(t_plan *plan, t_io *io, const t_colony *colony,
				t_plan_goal goal);
void		plan_print_moves(const t_plan *plan, t_pool *pool,
				t_move_writer *writer);
void		plan_print_routes(const t_plan *plan, t_writer *out);
void		plan_print_summary(const t_plan *plan, t_writer *out);

#endif
