/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   still.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/capacitated.h"
#include "still.h"

/* A route that is left with no ant is no part of the plan. */
static void	use_routes(t_plan *plan, t_routes *routes)
{
	plan->kind = PLAN_ROUTES;
	plan->as.routes = routes;
	plan->moves = routes_assign_ants(routes->at, routes->count,
			plan->colony->ants, plan->turns);
	while (routes->at[routes->count - 1].ants == 0)
		routes->count--;
}

/* An augmenting path is used like a route, and costs its length in moves. */
static void	use_paths(t_plan *plan, t_paths *paths)
{
	plan->kind = PLAN_PATHS;
	plan->as.paths = paths;
	plan->moves = routes_assign_ants(paths->at, paths->count,
			plan->colony->ants, plan->turns);
}

static bool	plan_flyin(t_plan *plan, t_pool *pool)
{
	t_quickest_flow	flow;

	if (!capacitated_solve(&flow, pool, plan->colony))
		return (false);
	plan->turns = flow.turns;
	plan->tolls.amounts = flow.tolls;
	use_routes(plan, flow.routes);
	return (true);
}

bool	plan_still(t_plan *plan, t_pool *pool, t_plan_goal goal)
{
	t_flow_goal	flow_goal;
	t_flow		flow;

	if (plan->colony->flyin)
		return (plan_flyin(plan, pool));
	flow_goal.max_routes = goal.max_routes;
	flow_goal.wants_tolls = goal.wants_tolls;
	flow_goal.wants_paths = goal.fewest_moves;
	if (!disjoint_solve(&flow, pool, plan->colony, flow_goal))
		return (false);
	plan->turns = flow.turns;
	plan->tolls.amounts = flow.tolls;
	if (flow.paths)
		use_paths(plan, flow.paths);
	else
		use_routes(plan, flow.routes);
	return (true);
}
