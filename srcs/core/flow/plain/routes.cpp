/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   routes.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* The first arc with flow in a node's list, from `arc` on; or NO_ARC. */
static int32_t	next_with_flow(const t_residual_graph *graph, int32_t arc)
{
	while (arc != NO_ARC && (arc % 2 == 1 || graph->arcs[arc ^ 1].spare == 0))
		arc = graph->arcs[arc].next;
	return (arc);
}

/* Follows the flow from a tunnel of the start. Each room has one way on. */
static t_route	follow_flow(const t_residual_graph *graph, int32_t arc,
	t_ints *rooms)
{
	t_route	route;
	int32_t	in_half;

	route.ants = 0;
	route.width = graph->arcs[arc ^ 1].spare;
	route.first = rooms->count;
	while (arc != NO_ARC)
	{
		in_half = graph->arcs[arc].to;
		ft_ints_push(graph->pool, rooms, in_half / 2);
		arc = next_with_flow(graph, graph->nodes[in_half + 1].first_arc);
	}
	route.size = rooms->count - route.first;
	route.length = (int32_t)route.size;
	return (route);
}

/* Replaces the routes by those of the present flow, shortest first. */
void	residual_routes(const t_residual_graph *graph, t_routes *routes)
{
	t_route	route;
	int32_t	arc;
	int32_t	at;

	ft_free(graph->pool, routes->at);
	routes->at = (t_route *)ft_alloc(graph->pool,
			ft_min(graph->units, graph->node_count), sizeof(t_route));
	routes->count = 0;
	routes->rooms.count = 0;
	arc = next_with_flow(graph, graph->nodes[graph->source].first_arc);
	while (arc != NO_ARC)
	{
		route = follow_flow(graph, arc, &routes->rooms);
		at = routes->count++;
		while (at > 0 && routes->at[at - 1].length >= route.length)
		{
			routes->at[at] = routes->at[at - 1];
			at--;
		}
		routes->at[at] = route;
		arc = next_with_flow(graph, graph->arcs[arc].next);
	}
}
