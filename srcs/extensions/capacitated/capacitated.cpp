/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   capacitated.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

#define SMALL_GRAPH_ARCS 4096
#define PASSES_FOR_A_LENGTH 2

/*
** The paths of this length have cost some passes over the graph, or the heap is
** full of events that are out of date.
*/
static bool	trees_cost_too_much(const t_residual *net)
{
	const size_t	arcs = net->first[net->nodes];

	return (net->work / PASSES_FOR_A_LENGTH >= arcs || net->heap.count >= arcs);
}

/* Dinic's method, after which the trees begin anew. Counts the paths. */
static int64_t	fill_all_tight_paths(t_residual *net)
{
	int64_t	paths;

	paths = 0;
	while (path_saves_turns(net) && level_tight_arcs(net))
		paths += send_blocking_flow(net);
	plant_trees(net);
	return (paths);
}

/*
** Shortest augmenting paths. To fill one from the trees costs only the nodes
** that it cuts off. Dinic's method costs passes over the whole graph, so it is
** used once the trees cost more, and then until a length has only one path. A
** small graph always gets it, since it takes equal routes in the map's order.
*/
static void	fill_shortest_paths(t_residual *net)
{
	const bool	is_small = net->first[net->nodes] < SMALL_GRAPH_ARCS;
	bool		has_many_paths;
	int32_t		meeting;

	has_many_paths = false;
	plant_trees(net);
	meeting = grow_until_trees_meet(net);
	while (meeting != NO_NODE)
	{
		if (is_small || has_many_paths || trees_cost_too_much(net))
			has_many_paths = fill_all_tight_paths(net) > 1;
		else
			fill_tree_path(net, meeting);
		meeting = grow_until_trees_meet(net);
	}
}

/*
** The tolls need a tight path to be just as long as the best number of turns,
** so the offset is set to that. No event was left unhandled before it.
*/
bool	solve_capacitated(t_plan *plan)
{
	t_residual	net;

	residual_build(&net, plan->pool, plan->colony);
	fill_shortest_paths(&net);
	if (net.units == 0)
		return (plan_refuse_no_route(plan));
	plan->turns = net.turns;
	net.offset = net.turns * TURN_COST;
	plan->tolls.amounts = tolls_from_potentials(&net);
	undo_useless_flow(&net);
	plan_use_routes(plan, take_routes(&net));
	ft_free(plan->pool, net.arcs);
	return (true);
}
