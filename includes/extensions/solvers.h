/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solvers.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SOLVERS_H
# define SOLVERS_H

# include "core/plan.h"

/* What a colony has, or a goal asks, that not every solver takes; as bits. */
typedef enum e_need
{
	NEED_TIME = 0x1,
	NEED_TAGS = 0x2,
	NEED_FEWEST_MOVES = 0x4,
	NEED_MAX_ROUTES = 0x8,
	NEED_PLAIN_SOLVER = 0x10,
	NEED_ONE_WAY = 0x20
}	t_need;

/* `solve` fills an open plan in, or returns false with the plan's error. */
typedef struct s_solver
{
	int		meets;
	bool	(*solve)(t_plan *plan);
}	t_solver;

/* Opens the plan, and has the solver that suits the colony fill it in. */
bool	plan_make(t_plan *plan, t_pool *pool, const t_colony *colony,
			t_plan_goal goal);

/*
** The fewest turns where rooms and tunnels have capacities, and tunnels take
** time: the quickest-flow problem. It is the textbook's primal-dual method for
** a minimum-cost flow.
**
** As in core/flow.h, units of flow are added along shortest augmenting paths
** until a path is too long to save a turn. Of routes that are equally long,
** those with more priority rooms come first. docs/flyin.md has the rules.
*/
bool	solve_capacitated(t_plan *plan);

#endif
