/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   residual.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Adds an arc that carries no flow yet, and then its reverse. */
static void	add_arcs(t_residual_graph *graph, t_step step, int32_t cost,
	int32_t capacity)
{
	t_residual_arc	*pair;

	pair = graph->arcs + graph->arc_count;
	pair[0].from = step.from;
	pair[0].to = step.to;
	pair[0].cost = cost;
	pair[0].spare = capacity;
	pair[0].next = graph->nodes[step.from].first_arc;
	graph->nodes[step.from].first_arc = graph->arc_count++;
	pair[1].from = step.to;
	pair[1].to = step.from;
	pair[1].cost = -cost;
	pair[1].spare = 0;
	pair[1].next = graph->nodes[step.to].first_arc;
	graph->nodes[step.to].first_arc = graph->arc_count++;
}

/*
** Each tunnel, each way. The rooms at its ends already limit it to one ant, so
** it needs no capacity of its own. Only a direct tunnel does, and if that is
** listed twice it still counts once.
*/
static void	add_tunnels(t_residual_graph *graph, const t_colony *colony)
{
	t_step	step;
	int32_t	direct_capacity;
	size_t	at;

	direct_capacity = colony_way(colony, colony->start, colony->end).capacity;
	at = 0;
	while (at < colony->tunnels.count)
	{
		step.from = 2 * colony->tunnels.at[at] + 1;
		step.to = 2 * colony->tunnels.at[at ^ 1];
		if (step.from == graph->source && step.to == graph->sink)
		{
			add_arcs(graph, step, 1, direct_capacity);
			direct_capacity = 0;
		}
		else
			add_arcs(graph, step, 1, UNLIMITED);
		at++;
	}
}

/* No route passes through a terminal, so nothing joins its halves. */
void	residual_open(t_residual_graph *graph, t_pool *pool,
	const t_colony *colony)
{
	t_step	halves;
	int32_t	room;

	ft_zero(graph, sizeof(*graph));
	graph->pool = pool;
	graph->node_count = 2 * colony->rooms;
	graph->source = 2 * colony->start + 1;
	graph->sink = 2 * colony->end;
	graph->nodes = (t_residual_node *)ft_alloc_zero(pool, graph->node_count,
			sizeof(t_residual_node));
	graph->arcs = (t_residual_arc *)ft_alloc(pool, 2
			* (colony->rooms + colony->tunnels.count), sizeof(t_residual_arc));
	room = 0;
	while (room < colony->rooms)
	{
		halves.from = 2 * room;
		halves.to = 2 * room + 1;
		graph->nodes[halves.from].first_arc = NO_ARC;
		graph->nodes[halves.to].first_arc = NO_ARC;
		add_arcs(graph, halves, 0, !colony_is_terminal(colony, room++));
	}
	add_tunnels(graph, colony);
}

/* The route that begins with a tunnel of the start. */
static t_route	follow_flow(const t_residual_graph *graph, int32_t arc,
	t_ints *rooms)
{
	t_route	route;
	int32_t	in_half;

	route.ants = 0;
	route.width = graph->arcs[arc ^ 1].spare;
	route.first = rooms->count;
	in_half = graph->arcs[arc].to;
	ft_ints_push(graph->pool, rooms, in_half / 2);
	while (in_half != graph->sink)
	{
		in_half = graph->nodes[in_half + 1].successor;
		ft_ints_push(graph->pool, rooms, in_half / 2);
	}
	route.size = rooms->count - route.first;
	route.length = (int32_t)route.size;
	return (route);
}

/* Replaces the routes by those of the present flow, sorted by insertion. */
void	residual_routes(const t_residual_graph *graph, t_routes *routes)
{
	t_route	route;
	int32_t	arc;
	int32_t	at;

	routes->count = 0;
	routes->rooms.count = 0;
	arc = graph->nodes[graph->source].first_arc;
	while (arc != NO_ARC)
	{
		if (graph->arcs[arc ^ 1].spare > 0)
		{
			route = follow_flow(graph, arc, &routes->rooms);
			at = routes->count++;
			while (at-- > 0 && routes->at[at].length >= route.length)
				routes->at[at + 1] = routes->at[at];
			routes->at[at + 1] = route;
		}
		arc = graph->arcs[arc].next;
	}
}
