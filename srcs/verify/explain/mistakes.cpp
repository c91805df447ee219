/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   mistakes.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "mistakes.h"

#define SHARES_EVENLY "%ss are shared evenly among routes of unequal length"
#define USES_EVERY_ROUTE "every route is used, however few the %ss are"
#define ONE_ROUTE "one route only, though %ss can take several at once"
#define IS_GREEDY "shortest routes are taken greedily, and never rerouted"
#define HAS_NO_COSTS "a maximum flow by breadth-first search, without costs"
#define FORMULA "how-many-turns-some-routes-need"

static void	count_loads(t_evidence *evidence)
{
	const t_explainer	*explainer = evidence->explainer;
	int64_t				ants;
	size_t				at;

	evidence->used = 0;
	evidence->fewest_ants = INT64_MAX;
	evidence->most_ants = 0;
	at = 0;
	while (at < explainer->routes.count)
	{
		ants = walk_at(explainer, explainer->routes.at[at++])->ants;
		if (ants == 0)
			continue ;
		evidence->used++;
		evidence->fewest_ants = ft_min(evidence->fewest_ants, ants);
		evidence->most_ants = ft_max(evidence->most_ants, ants);
	}
}

static bool	shares_evenly(const t_evidence *evidence)
{
	return (evidence->used > 1 && evidence->most_ants - evidence->fewest_ants
		<= 1
		&& count_routes(evidence->explainer, is_overloaded) > 0);
}

static void	say_mistake(const t_explainer *explainer, bool fits,
	const char *mistake, const char *section)
{
	if (!fits)
		return ;
	ft_print(explainer->words, "Likely cause: ");
	ft_print(explainer->words, mistake, explainer->nouns->ant);
	ft_print(explainer->words, ". See docs/algorithm.md#%s\n", section);
}

void	name_mistakes(t_explainer *explainer, const t_explanation *explanation,
	const t_plan *optimal, const t_routes *own)
{
	t_evidence	evidence;
	bool		uses_all;

	evidence.explainer = explainer;
	evidence.explanation = explanation;
	evidence.optimal = optimal;
	evidence.own = own;
	evidence.own_yield = yield_of_routes(own, explainer->pool,
			explainer->colony->ants);
	count_loads(&evidence);
	uses_all = uses_every_route(&evidence);
	say_mistake(explainer, shares_evenly(&evidence), SHARES_EVENLY, FORMULA);
	say_mistake(explainer, uses_all, USES_EVERY_ROUTE, "rerouting");
	say_mistake(explainer, evidence.used == 1 && explanation->routes > 0
		&& optimal->routes->count > 1, ONE_ROUTE, FORMULA);
	say_mistake(explainer, takes_routes_greedily(&evidence), IS_GREEDY,
		"the-residual-graph");
	say_mistake(explainer, augments_without_costs(&evidence, true) || (!uses_all
			&& augments_without_costs(&evidence, false)), HAS_NO_COSTS,
		"where-two-turns-get-lost");
}
