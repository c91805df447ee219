/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   take_routes.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* An arc with flow out of the node, or NULL. Its reverse can undo that flow. */
static t_arc	*arc_with_flow(t_residual *net, int32_t node)
{
	t_arc	*arc;

	while (net->next_arc[node] < net->first[node + 1])
	{
		arc = net->arcs + net->next_arc[node];
		if (arc_is_forward(node, arc) && net->arcs[arc->reverse].residual > 0)
			return (arc);
		net->next_arc[node]++;
	}
	return (NULL);
}

static void	add_stop(t_residual *net, t_routes *routes, const t_arc *tunnel)
{
	ft_ints_push(net->pool, &routes->rooms, node_room(tunnel->to));
	ft_ints_push(net->pool, &routes->transits,
		(int32_t)cost_in_turns(tunnel->cost));
}

/*
** Follows the flow to the sink, which it reaches because a cheapest flow has no
** cycle. `path` gets the reverse arcs. Returns the route's cost.
*/
static int64_t	follow_flow(t_residual *net, t_route *route, t_routes *routes)
{
	const t_arc	*arc;
	int64_t		cost;
	int32_t		node;

	net->path.count = 0;
	route->first = routes->rooms.count;
	route->width = UNLIMITED;
	cost = 0;
	node = net->source;
	while (node != net->sink)
	{
		arc = arc_with_flow(net, node);
		route->width = (int32_t)ft_min(route->width,
				net->arcs[arc->reverse].residual);
		ft_ints_push(net->pool, &net->path, arc->reverse);
		cost += arc->cost;
		node = arc->to;
		if (!node_is_out(node))
			add_stop(net, routes, arc);
	}
	route->size = routes->rooms.count - route->first;
	route->length = (int32_t)cost_in_turns(cost);
	return (cost);
}

/* Lists the routes in the order in which the heap gives their numbers. */
static void	list_cheapest_first(t_residual *net, t_routes *routes,
	const t_route *found)
{
	int32_t	at;

	routes->at = (t_route *)ft_alloc(net->pool, routes->count, sizeof(t_route));
	at = 0;
	while (at < routes->count)
		routes->at[at++] = found[ft_heap_pop(&net->heap).value];
}

/* Uses the flow up: each route takes its width off, which empties an arc. */
t_routes	*take_routes(t_residual *net)
{
	t_routes	*routes;
	t_route		*route;
	t_bytes		found;

	routes = (t_routes *)ft_alloc_zero(net->pool, 1, sizeof(t_routes));
	ft_zero(&found, sizeof(found));
	ft_copy(net->next_arc, net->first, net->nodes * sizeof(int32_t));
	net->heap.count = 0;
	while (arc_with_flow(net, net->source))
	{
		route = (t_route *)ft_bytes_extend(net->pool, &found, sizeof(t_route));
		ft_heap_push(net->pool, &net->heap,
			follow_flow(net, route, routes), routes->count++);
		while (net->path.count > 0)
			net->arcs[net->path.at[--net->path.count]].residual -= route->width;
	}
	list_cheapest_first(net, routes, (const t_route *)found.data);
	return (routes);
}
