/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   greedy.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "mistakes.h"

/* A shortest route of the colony, as a walk; EMPTY_WALK where it has none. */
static int32_t	shortest_walk(t_explainer *explainer, const t_colony *colony)
{
	t_colony	lonely;
	t_plan		plan;

	ft_copy(&lonely, colony, sizeof(lonely));
	lonely.ants = 1;
	if (!plan_make(&plan, explainer->pool, &lonely, plan_default_goal()))
		return (EMPTY_WALK);
	return (walk_of_route(explainer, plan.routes, 0));
}

/* Whether more routes, taken in the same way, would have saved a turn. */
static bool	could_go_on(t_explainer *explainer, t_colony *rest, int64_t solved)
{
	const int64_t	turns = explainer->own_turns - 1;
	int32_t			walk;

	while (rest->ants > 0 && may_solve_again(explainer, solved++))
	{
		walk = shortest_walk(explainer, rest);
		if (walk == EMPTY_WALK || walk_at(explainer, walk)->length > turns)
			return (false);
		walk_at(explainer, walk)->width = 1;
		take_route(explainer, rest, walk, turns);
	}
	return (true);
}

/* Each route is a shortest one among what the routes before it leave. */
bool	takes_routes_greedily(const t_evidence *evidence)
{
	t_explainer	*explainer;
	t_colony	rest;
	int32_t		walk;
	int32_t		shortest;
	int32_t		at;

	explainer = evidence->explainer;
	ft_copy(&rest, explainer->colony, sizeof(rest));
	at = 0;
	while (at < evidence->own->count)
	{
		if (evidence->explanation->routes == 0 || !may_solve_again(explainer,
				at))
			return (false);
		walk = walk_of_route(explainer, evidence->own, at++);
		shortest = shortest_walk(explainer, &rest);
		if (walk_at(explainer, walk)->ants == 0
			|| walk_at(explainer, shortest)->length < walk_at(explainer,
				walk)->length)
			return (false);
		take_route(explainer, &rest, walk, explainer->own_turns - 1);
	}
	return (!could_go_on(explainer, &rest, at));
}
