/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   disjoint.cpp                                       :+:      :+:    :+:   */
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
bool	disjoint_solve(t_flow *flow, t_pool *pool, const t_colony *colony,
	t_flow_goal goal)
{
	t_search	search;
	t_step		meeting;

	search_open(&search, pool, colony, goal);
	while (!search_is_over(&search) && find_path(&search, &meeting))
	{
		augment(&search, meeting);
		if (length_is_costly(&search))
			match_tight_arcs(&search);
	}
	ft_zero(flow, sizeof(*flow));
	flow->turns = search.turns;
	flow->arcs_scanned = search.arcs_scanned;
	if (search.paths_needed > 0 && goal.wants_tolls)
		flow->tolls = collect_tolls(&search);
	ft_free(pool, search.nodes);
	graph_free(&search.network.graph, pool);
	if (search.paths_needed == 0)
		return (false);
	if (goal.wants_paths)
		flow->paths = paths_between_rooms(&search);
	else
		flow->routes = decompose_into_routes(&search);
	return (true);
}
