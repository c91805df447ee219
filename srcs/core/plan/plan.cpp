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

#include "core/plan.h"

t_plan_goal	plan_default_goal(void)
{
	t_plan_goal	goal;

	ft_zero(&goal, sizeof(goal));
	goal.max_routes = INT64_MAX;
	return (goal);
}

void	plan_open(t_plan *plan, t_pool *pool, const t_colony *colony,
	t_plan_goal goal)
{
	ft_zero(plan, sizeof(*plan));
	plan->pool = pool;
	plan->colony = colony;
	plan->goal = goal;
	error_open(&plan->error, pool);
}

/*
** Take k units of flow, such as k routes, whose lengths sum to C. In T turns
** they deliver k(T + 1) - C ants, so the ants need ceil((ants + C) / k) - 1.
** Rounded down, that is (ants + C - 1) / k.
*/
int64_t	turns_needed(int64_t ants, int64_t units, int64_t total_length)
{
	return ((ants + total_length - 1) / units);
}

/*
** Says how many ants take each route, and returns the moves that they make. An
** ant that leaves in turn t arrives in turn t + length - 1, so a route can send
** in the first turns + 1 - length turns. The shortest are filled first; the
** last used takes the rest.
*/
int64_t	share_ants(t_route *routes, int32_t count, const t_plan *plan)
{
	t_route	*route;
	int64_t	ants;
	int64_t	moves;

	ants = plan->colony->ants;
	moves = 0;
	route = routes;
	while (route < routes + count)
	{
		route->ants = ft_min(ants,
				route->width * (plan->turns + 1 - route->length));
		ants -= route->ants;
		moves += route->ants * route->length;
		route++;
	}
	return (moves);
}

bool	plan_refuse_no_route(t_plan *plan)
{
	const t_colony	*colony = plan->colony;

	return (error_set(&plan->error, ERROR_UNSOLVABLE, "no route from the "
			"start %q to the end %q", colony_name(colony, colony->start),
			colony_name(colony, colony->end)));
}
