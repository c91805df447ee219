/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solvers.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/flow.h"
#include "extensions/fewest_moves.h"
#include "extensions/network.h"
#include "extensions/solvers.h"
#include "extensions/timed.h"

/* Each is far the fastest on its own ground. The first that fits is used. */
static const t_solver	g_solvers[] = {
{NEED_MAX_ROUTES, solve_tuned},
{NEED_MAX_ROUTES | NEED_PLAIN_SOLVER, solve_plain},
{NEED_FEWEST_MOVES, solve_fewest_moves},
{NEED_TAGS, solve_capacitated},
{NEED_TIME | NEED_FEWEST_MOVES, solve_timed},
{NEED_TIME | NEED_TAGS | NEED_ONE_WAY, solve_network},
{0, NULL}
};

static int	needs_of(const t_colony *colony, t_plan_goal goal)
{
	return (colony_is_timed(colony) * NEED_TIME
		| colony_has_tags(colony) * NEED_TAGS
		| colony->is_directed * NEED_ONE_WAY
		| goal.fewest_moves * NEED_FEWEST_MOVES
		| (goal.max_routes < INT64_MAX) * NEED_MAX_ROUTES
		| goal.uses_plain_solver * NEED_PLAIN_SOLVER);
}

/* Only planning over time takes long enough to report on the way. */
bool	plan_make(t_plan *plan, t_pool *pool, const t_colony *colony,
	t_plan_goal goal)
{
	const int		needs = needs_of(colony, goal);
	const t_solver	*solver;

	plan_open(plan, pool, colony, goal);
	solver = g_solvers;
	while (solver->solve && (solver->meets & needs) != needs)
		solver++;
	if (!solver->solve)
		return (error_set(&plan->error, ERROR_INVALID,
				"no solver does all that is asked on this kind of colony"));
	if (!solver->solve(plan))
		return (false);
	if (goal.progress && !(needs & NEED_TIME))
		goal.progress(plan->turns, colony->ants, colony->ants);
	return (!goal.earliest || plan_earliest(plan));
}
