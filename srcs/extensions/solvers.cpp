/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solvers.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../core/plan/still.h"

t_plan_goal	plan_default_goal(void)
{
	t_plan_goal	goal;

	ft_zero(&goal, sizeof(goal));
	goal.max_routes = INT64_MAX;
	return (goal);
}

static t_outcome	plan_timed(t_plan *plan, t_pool *pool, t_plan_goal wanted)
{
	t_timed_goal	goal;
	t_timed_flow	flow;
	t_outcome		outcome;

	goal.fewest_moves = wanted.fewest_moves;
	goal.wants_tolls = wanted.wants_tolls;
	goal.progress = wanted.progress;
	goal.reason = &plan->reason;
	outcome = timed_solve(&flow, pool, plan->colony, goal);
	if (outcome != OUTCOME_SOLVED)
		return (outcome);
	plan->turns = flow.turns;
	plan->moves = flow.moves;
	plan->tolls = flow.tolls;
	plan->kind = PLAN_SCHEDULE;
	plan->as.schedule = flow.schedule;
	return (OUTCOME_SOLVED);
}

t_outcome	plan_make(t_plan *plan, t_pool *pool, const t_colony *colony,
	t_plan_goal goal)
{
	ft_zero(plan, sizeof(*plan));
	ft_writer_open(&plan->reason, pool, FT_KEEP);
	plan->colony = colony;
	plan->frees_first = goal.fewest_moves;
	if (colony_is_timed(colony))
		return (plan_timed(plan, pool, goal));
	if (!plan_still(plan, pool, goal))
	{
		ft_print(&plan->reason, "no route from the start %q to the end %q",
			colony_name(colony, colony->start),
			colony_name(colony, colony->end));
		return (OUTCOME_UNSOLVABLE);
	}
	if (goal.progress)
		goal.progress(plan->turns, colony->ants, colony->ants);
	return (OUTCOME_SOLVED);
}
