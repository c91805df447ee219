/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plan.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

t_plan_goal	plan_default_goal(void)
{
	t_plan_goal	goal;

	ft_zero(&goal, sizeof(goal));
	goal.max_routes = INT64_MAX;
	return (goal);
}

/* Walls only slow ants down, so the still colony's turns are a lower bound. */
static bool	plan_changing(t_plan *plan, t_io *io, bool shows_progress)
{
	t_changing_goal	goal;

	goal.least_turns = plan->flow.turns;
	goal.shows_progress = shows_progress;
	if (!changing_solve(&plan->schedule, io, plan->colony, goal))
		return (false);
	plan->kind = PLAN_CHANGING;
	plan->turns = plan->schedule.turns;
	plan->moves = plan->schedule.moves;
	return (true);
}

bool	plan_make(t_plan *plan, t_io *io, const t_colony *colony,
		t_plan_goal goal)
{
	t_flow_goal	flow_goal;

	ft_zero(plan, sizeof(*plan));
	plan->colony = colony;
	flow_goal.max_routes = goal.max_routes;
	flow_goal.wants_tolls = goal.wants_tolls;
	flow_goal.node_per_room = goal.fewest_moves;
	if (!flow_solve(&plan->flow, &io->pool, colony, flow_goal))
		return (ft_refuse(io, "no route from the start %q to the end %q",
				colony_name(colony, colony->start),
				colony_name(colony, colony->end)));
	plan->turns = plan->flow.turns;
	if (colony_changes(colony) && !plan_changing(plan, io, goal.shows_progress))
		return (false);
	if (!colony_changes(colony) && goal.fewest_moves)
		overlay_plan(plan, &io->pool);
	else if (!colony_changes(colony))
		routes_trace(plan, &io->pool);
	if (goal.shows_progress && !plan->schedule.next)
		ft_report("turn %l: %l of %l ants have a way out", plan->turns,
			colony->ants, colony->ants);
	return (true);
}
