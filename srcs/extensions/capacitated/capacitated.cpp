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
#define PASSES_FOR_A_LENGTH 4

/*
** The paths of this length have cost some passes over the graph, or the heap is
** full of events that are out of date.
*/
static bool	trees_cost_too_much(const t_residual *net)
{
	const size_t	arcs = net->first[net->nodes];

	return (net->work / PASSES_FOR_A_LENGTH >= arcs || net->heap.count >= arcs);
}

static size_t	work_a_path(const t_residual *net)
{
	return (net->work / ft_max(1, net->paths));
}

/*
** Dinic's method, after which the trees begin anew. Returns its work for each
** path, with the pass that will regrow them.
*/
static size_t	fill_all_tight_paths(t_residual *net)
{
	net->work = net->first[net->nodes];
	net->paths = 0;
	while (path_saves_turns(net) && level_tight_arcs(net))
		send_blocking_flow(net);
	plant_trees(net);
	return (work_a_path(net));
}

/*
** Shortest augmenting paths. To fill one from the trees costs only the nodes
** that it cuts off. Once that is too much, Dinic's method takes over for as
** long as its paths cost less. A small graph always gets Dinic's method, which
** takes equal routes in the map's order.
*/
static void	fill_shortest_paths(t_residual *net)
{
	const bool	is_small = net->first[net->nodes] < SMALL_GRAPH_ARCS;
	bool		is_dinic_cheaper;
	size_t		tree_work;
	int32_t		meeting;

	is_dinic_cheaper = false;
	tree_work = 0;
	plant_trees(net);
	meeting = grow_until_trees_meet(net);
	while (meeting != NO_NODE)
	{
		if (!is_dinic_cheaper)
			tree_work = work_a_path(net);
		if (is_small || is_dinic_cheaper || trees_cost_too_much(net))
			is_dinic_cheaper = fill_all_tight_paths(net) < tree_work;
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
