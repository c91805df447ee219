/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nearest.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/*
** An optimal plan that is picked blindly may share no route with the run. So
** each of the run's best routes is kept, the shortest first, if the optimum can
** still be reached around it. What is left of the colony is then solved anew.
*/

/* The rooms and tunnels that all these solutions together may go through. */
#define WORK_LIMIT 4000000

bool	may_solve_again(const t_explainer *explainer, int64_t solved)
{
	return ((solved + 1) * (explainer->colony->rooms
			+ (int64_t)explainer->colony->tunnels.count / 2) <= WORK_LIMIT);
}

/* Takes the route, and the ants that it delivers in time, out of the colony. */
void	take_route(t_explainer *explainer, t_colony *colony, int32_t walk,
	int64_t turns)
{
	const t_walk_node	*route = walk_at(explainer, walk);
	t_colony			rest;

	colony_without(&rest, explainer, colony, walk);
	rest.ants -= route->width * ft_max(0, turns + 1 - route->length);
	ft_copy(colony, &rest, sizeof(rest));
}

/* Some ants are always left, since the run's own routes are too slow. */
static bool	can_keep(t_explainer *explainer, const t_colony *colony,
	int32_t walk, int64_t turns)
{
	t_colony	rest;
	t_plan		plan;
	void		*mark;
	bool		in_time;

	if (walk_at(explainer, walk)->length > turns
		|| walk_at(explainer, walk)->is_optimal)
		return (false);
	mark = ft_pool_mark(explainer->pool);
	ft_copy(&rest, colony, sizeof(rest));
	take_route(explainer, &rest, walk, turns);
	in_time = plan_make(&plan, explainer->pool, &rest, plan_default_goal())
		&& plan.turns <= turns;
	ft_pool_release(explainer->pool, mark);
	return (in_time);
}

static void	mark_plan(t_explainer *explainer, const t_colony *colony)
{
	t_plan	plan;
	int32_t	walk;
	int32_t	at;

	plan_make(&plan, explainer->pool, colony, plan_default_goal());
	at = 0;
	while (at < plan.routes->count)
	{
		walk = walk_of_route(explainer, plan.routes, at++);
		walk_at(explainer, walk)->is_optimal = true;
	}
}

/* Marks the routes of an optimal plan that keeps many of `own`. */
void	find_nearest_optimum(t_explainer *explainer, const t_plan *optimal,
	const t_routes *own)
{
	t_colony	rest;
	int32_t		walk;
	int32_t		at;

	ft_copy(&rest, explainer->colony, sizeof(rest));
	at = 0;
	while (at < own->count && may_solve_again(explainer, at))
	{
		walk = walk_of_route(explainer, own, at++);
		if (can_keep(explainer, &rest, walk, optimal->turns))
		{
			take_route(explainer, &rest, walk, optimal->turns);
			walk_at(explainer, walk)->is_optimal = true;
		}
	}
	mark_plan(explainer, &rest);
}
