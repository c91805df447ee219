/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   yields.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "mistakes.h"

t_yield	yield_of_lengths(int64_t *lengths, size_t count, int64_t ants)
{
	t_yield	best;
	t_yield	yield;

	ft_sort(lengths, count);
	ft_zero(&yield, sizeof(yield));
	best = yield;
	best.turns = INT64_MAX;
	while (yield.routes < (int64_t)count)
	{
		yield.length += lengths[yield.routes++];
		yield.turns = turns_needed(ants, yield.routes, yield.length);
		if (yield.turns < best.turns)
			best = yield;
	}
	return (best);
}

t_yield	yield_of_routes(const t_routes *routes, t_pool *pool, int64_t ants)
{
	int64_t	*lengths;
	int32_t	at;

	lengths = (int64_t *)ft_alloc(pool, routes->count, sizeof(*lengths));
	at = routes->count;
	while (at-- > 0)
		lengths[at] = routes->at[at].length;
	return (yield_of_lengths(lengths, routes->count, ants));
}

/*
** Which rooms they have is a matter of ties, which every solver breaks its way.
*/
bool	is_like_own(const t_evidence *evidence, t_yield yield)
{
	return (evidence->explanation->routes > 0
		&& yield.routes == evidence->own_yield.routes
		&& yield.length == evidence->own_yield.length);
}

/* The plan for the most ants is a maximum flow. */
bool	uses_every_route(const t_evidence *evidence)
{
	const t_explainer	*explainer = evidence->explainer;
	const int64_t		ants = explainer->colony->ants;
	t_colony			crowded;
	t_plan				plan;

	if (colony_has_tags(explainer->colony))
		return (false);
	ft_copy(&crowded, explainer->colony, sizeof(crowded));
	crowded.ants = INT32_MAX;
	plan_make(&plan, explainer->pool, &crowded, plan_default_goal());
	if (plan.routes->count <= evidence->optimal->routes->count)
		return (false);
	if (evidence->used > 1 && evidence->used == ft_min(plan.routes->count,
			ants))
		return (evidence->explanation->routes > 0
			|| count_routes(explainer, is_too_long) > 0);
	return (is_like_own(evidence, yield_of_routes(plan.routes, explainer->pool,
				ants)));
}
