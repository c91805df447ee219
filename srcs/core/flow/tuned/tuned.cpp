/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tuned.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* About what it costs to list the tight arcs and to regrow the trees. */
#define PASSES_A_LENGTH 2

static bool	length_is_costly(const t_search *search)
{
	const t_graph	*graph = &search->network.graph;

	return (search->arcs_scanned - search->scanned_before
		> (int64_t)PASSES_A_LENGTH * graph->first[graph->size]);
}

/* Successive shortest paths, for as long as one more could save a turn. */
bool	search_run(t_search *search, t_plan *plan)
{
	t_step	meeting;

	search_open(search, plan->pool, plan->colony, plan->goal);
	while (!search_is_over(search) && find_path(search, &meeting))
	{
		augment(search, meeting);
		if (length_is_costly(search))
			match_tight_arcs(search);
	}
	if (search->paths_needed == 0)
		return (plan_refuse_no_route(plan));
	plan->turns = search->turns;
	if (plan->goal.wants_tolls)
		plan->tolls.amounts = collect_tolls(search);
	ft_free(plan->pool, search->nodes);
	graph_free(&search->network.graph, plan->pool);
	return (true);
}

bool	solve_tuned(t_plan *plan)
{
	t_search	search;

	if (!search_run(&search, plan))
		return (false);
	plan_use_routes(plan, decompose_into_routes(&search));
	return (true);
}

t_paths	*tuned_augmenting_paths(t_plan *plan)
{
	t_search	search;

	if (!search_run(&search, plan))
		return (NULL);
	return (paths_between_rooms(&search));
}
