/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   residual.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** Adds an arc and its reverse. Before there is an array for them it only counts
** them, in `first`; afterwards it fills each node's share from the back.
*/
static void	add_arc(t_residual *net, int32_t from, t_arc arc)
{
	int32_t	forward_at;
	int32_t	backward_at;

	if (!net->arcs)
	{
		net->first[from]++;
		net->first[arc.to]++;
		return ;
	}
	forward_at = --net->first[from];
	backward_at = --net->first[arc.to];
	net->arcs[forward_at] = arc;
	net->arcs[forward_at].reverse = backward_at;
	net->arcs[backward_at].to = from;
	net->arcs[backward_at].reverse = forward_at;
	net->arcs[backward_at].residual = 0;
	net->arcs[backward_at].cost = -arc.cost;
}

/* No flow passes through a terminal. */
static void	add_room(t_residual *net, int32_t room)
{
	t_arc	arc;

	arc.to = node_out(room);
	arc.reverse = 0;
	arc.residual = resource_capacity(net->colony, room);
	arc.cost = 0;
	if (!colony_is_terminal(net->colony, room))
		add_arc(net, node_in(room), arc);
}

/* The way to one of the tunnel's two rooms. */
static void	add_way(t_residual *net, int32_t tunnel, int way)
{
	const t_tunnel_tags	*tags = tunnel_tags(net->colony, tunnel);
	const int32_t		from = resource_ends(net->colony, tunnel)[!way];
	const int32_t		to = resource_ends(net->colony, tunnel)[way];
	t_arc				arc;

	arc.to = node_in(to);
	arc.reverse = 0;
	arc.residual = tags->capacity;
	arc.cost = tags->transit[way] * TURN_COST
		- (room_tags(net->colony, to)->kind == ROOM_PRIORITY);
	if (tags->transit[way] != CLOSED && from != net->colony->end
		&& to != net->colony->start)
		add_arc(net, node_out(from), arc);
}

/* Backwards, so that each node's arcs end up in the map's order. */
static void	add_all_arcs(t_residual *net)
{
	int32_t	resource;

	resource = colony_resources(net->colony);
	while (resource-- > net->colony->rooms)
	{
		add_way(net, resource, 1);
		add_way(net, resource, 0);
	}
	resource = net->colony->rooms;
	while (resource-- > 0)
		add_room(net, resource);
}

/* With no flow yet, `turns` is more than any one route would need. */
void	residual_build(t_residual *net, t_pool *pool, const t_colony *colony)
{
	int32_t	node;

	ft_zero(net, sizeof(*net));
	net->pool = pool;
	net->colony = colony;
	net->nodes = 2 * colony->rooms;
	net->source = node_out(colony->start);
	net->sink = node_in(colony->end);
	net->turns = colony->ants + LONGEST_TRANSIT * (int64_t)colony->rooms;
	net->first = (int32_t *)ft_alloc_zero(pool, net->nodes + 1,
			sizeof(int32_t));
	add_all_arcs(net);
	node = 0;
	while (node++ < net->nodes)
		net->first[node] += net->first[node - 1];
	net->arcs = (t_arc *)ft_alloc(pool, net->first[net->nodes], sizeof(t_arc));
	add_all_arcs(net);
	trees_open(net);
	levels_open(net);
}
