/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plan.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "plan.h"

t_plan_goal	plan_default_goal(void)
{
	t_plan_goal	goal;

	ft_zero(&goal, sizeof(goal));
	goal.max_routes = INT64_MAX;
	return (goal);
}

/* An augmenting path is used like a route, and costs its length in moves. */
static void	plan_still(t_plan *plan, const t_flow *flow)
{
	const int64_t	ants = plan->colony->ants;

	plan->turns = flow->turns;
	plan->tolls = flow->tolls;
	if (flow->paths)
	{
		plan->kind = PLAN_PATHS;
		plan->as.paths = flow->paths;
		plan->moves = routes_assign_ants(flow->paths->at, flow->paths->count,
				ants, plan->turns);
	}
	else
	{
		plan->kind = PLAN_ROUTES;
		plan->as.routes = flow->routes;
		plan->moves = routes_assign_ants(flow->routes->at, flow->routes->count,
				ants, plan->turns);
	}
}

/* Walls only slow ants down, so the still colony's turns are a lower bound. */
static t_outcome	plan_changing(t_plan *plan, t_pool *pool,
	const t_flow *still, t_progress progress)
{
	t_timed_goal	goal;
	t_timed_flow	flow;
	t_outcome		outcome;

	goal.least_turns = still->turns;
	goal.progress = progress;
	goal.reason = &plan->reason;
	outcome = timed_solve(&flow, pool, plan->colony, goal);
	if (outcome != OUTCOME_SOLVED)
		return (outcome);
	plan->turns = flow.turns;
	plan->moves = flow.moves;
	plan->kind = PLAN_SCHEDULE;
	plan->as.schedule = flow.schedule;
	return (OUTCOME_SOLVED);
}

t_outcome	plan_make(t_plan *plan, t_pool *pool, const t_colony *colony,
	t_plan_goal goal)
{
	t_flow_goal	flow_goal;
	t_flow		flow;

	ft_zero(plan, sizeof(*plan));
	ft_writer_open(&plan->reason, pool, FT_KEEP);
	plan->colony = colony;
	flow_goal.max_routes = goal.max_routes;
	flow_goal.wants_tolls = goal.wants_tolls;
	flow_goal.wants_paths = goal.fewest_moves;
	if (!disjoint_solve(&flow, pool, colony, flow_goal))
	{
		ft_print(&plan->reason, "no route from the start %q to the end %q",
			colony_name(colony, colony->start),
			colony_name(colony, colony->end));
		return (OUTCOME_UNSOLVABLE);
	}
	if (colony_changes(colony))
		return (plan_changing(plan, pool, &flow, goal.progress));
	plan_still(plan, &flow);
	if (goal.progress)
		goal.progress(plan->turns, colony->ants, colony->ants);
	return (OUTCOME_SOLVED);
}
