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

#define PASSES_FOR_A_LENGTH 4

/*
** Shortest augmenting paths, one at a time, for the price of the nodes that
** each cuts off from its trees. Where paths of one length are so many that they
** have cost some passes over the graph, Dinic's method fills the rest. Planting
** anew also rids the heap of events that are out of date.
*/
static void	fill_shortest_paths(t_residual *net)
{
	const size_t	arcs = net->first[net->nodes];
	int32_t			meeting;

	plant_trees(net);
	meeting = grow_until_trees_meet(net);
	while (meeting != NO_NODE)
	{
		if (net->work / PASSES_FOR_A_LENGTH < arcs && net->heap.count < arcs)
			fill_tree_path(net, meeting);
		else
		{
			while (path_saves_turns(net) && level_tight_arcs(net))
				send_blocking_flow(net);
			plant_trees(net);
		}
		meeting = grow_until_trees_meet(net);
	}
}

/* The tolls need tight paths to be just as long as the best number of turns. */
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
