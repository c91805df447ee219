/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plain.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Tries each arc out of a node. A node that comes nearer joins the queue. */
static void	relax_arcs(t_residual_graph *graph, int32_t from, t_ints *queue)
{
	const t_residual_arc	*arc;
	t_residual_node			*to;
	int32_t					at;

	graph->nodes[from].is_queued = false;
	at = graph->nodes[from].first_arc;
	while (at != NO_ARC)
	{
		arc = graph->arcs + at;
		to = graph->nodes + arc->to;
		if (arc->spare > 0
			&& graph->nodes[from].distance + arc->cost < to->distance)
		{
			to->distance = graph->nodes[from].distance + arc->cost;
			to->parent = at;
			if (!to->is_queued)
				ft_ints_push(graph->pool, queue, arc->to);
			to->is_queued = true;
		}
		at = arc->next;
	}
}

/*
** Bellman-Ford, since walking a tunnel backwards costs -1. The first round
** looks at every node, and each later one at those that have come nearer. Every
** distance begins at the `limit`, so the result is whether a path is shorter
** than that.
*/
static bool	find_shortest_path(t_residual_graph *graph, int64_t limit)
{
	t_ints	round;
	t_ints	next_round;
	size_t	at;

	ft_zero(&next_round, sizeof(next_round));
	at = 0;
	while (at < (size_t)graph->node_count)
	{
		graph->nodes[at].distance = limit;
		graph->nodes[at].is_queued = true;
		ft_ints_push(graph->pool, &next_round, (int32_t)at++);
	}
	graph->nodes[graph->source].distance = 0;
	while (next_round.count > 0)
	{
		round = next_round;
		ft_zero(&next_round, sizeof(next_round));
		at = 0;
		while (at < round.count)
			relax_arcs(graph, round.at[at++], &next_round);
		ft_ints_free(graph->pool, &round);
	}
	return (graph->nodes[graph->sink].distance < limit);
}

/*
** Sends flow along that path. It is one unit, unless the path is a direct
** tunnel, which may take all the ants.
*/
static void	augment(t_residual_graph *graph, int64_t ants)
{
	const t_residual_node	*sink = graph->nodes + graph->sink;
	int32_t					units;
	int32_t					node;
	int32_t					arc;

	units = 1;
	if (sink->distance == 1)
		units = (int32_t)ft_min(ants, graph->arcs[sink->parent].spare);
	graph->units += units;
	graph->total_length += units * sink->distance;
	node = graph->sink;
	while (node != graph->source)
	{
		arc = graph->nodes[node].parent;
		graph->arcs[arc].spare -= units;
		graph->arcs[arc ^ 1].spare += units;
		if (arc % 2 == 0)
			graph->nodes[graph->arcs[arc].from].successor = node;
		node = graph->arcs[arc].from;
	}
}

/*
** The last search failed, and left distances that rise by T from the source to
** the sink. Along a tunnel they rise by at most 1. So with the rise through
** each room as its toll, every route's tunnels and tolls come to at least T.
** All distances lie from 0 to T, so none rises through a terminal.
*/
static int64_t	*read_tolls(const t_residual_graph *graph,
	const t_colony *colony)
{
	const t_residual_node	*halves;
	int64_t					*tolls;
	int32_t					room;

	tolls = (int64_t *)ft_alloc(graph->pool, colony->rooms, sizeof(int64_t));
	room = colony->rooms;
	while (room-- > 0)
	{
		halves = graph->nodes + 2 * (size_t)room;
		tolls[room] = ft_max(0, halves[1].distance - halves[0].distance);
	}
	return (tolls);
}

/*
** Successive shortest paths. A path that is as long as the best T so far
** delivers nothing in T - 1 turns, so the search ends there. At first T is more
** than any one route needs.
*/
bool	solve_plain(t_plan *plan)
{
	const t_colony		*colony = plan->colony;
	t_residual_graph	graph;
	t_routes			*best;
	int64_t				turns;

	residual_open(&graph, plan->pool, colony);
	best = (t_routes *)ft_alloc_zero(plan->pool, 1, sizeof(t_routes));
	best->at = (t_route *)ft_alloc(plan->pool, colony->rooms, sizeof(t_route));
	plan->turns = colony->ants + colony->rooms;
	while (graph.units < plan->goal.max_routes
		&& find_shortest_path(&graph, plan->turns))
	{
		augment(&graph, colony->ants);
		turns = turns_needed(colony->ants, graph.units, graph.total_length);
		if (turns < plan->turns)
			residual_routes(&graph, best);
		plan->turns = turns;
	}
	if (graph.units == 0)
		return (plan_refuse_no_route(plan));
	if (plan->goal.wants_tolls)
		plan->tolls.amounts = read_tolls(&graph, colony);
	plan_use_routes(plan, best);
	return (true);
}
