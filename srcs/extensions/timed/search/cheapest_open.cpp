/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest_open.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

t_vertex	vertex_of_node(const t_cheapest *search, int32_t node)
{
	return (vertex_at((uint32_t)node / search->layers, (uint32_t)node
			% search->layers));
}

static void	list_roots(t_cheapest *search)
{
	const t_timed_network	*net = search->net;
	int32_t					turn;
	int32_t					arc;
	size_t					at;

	at = 0;
	while (at < net->finishes.count)
		ft_ints_push(net->pool, &search->roots, net->finishes.at[at++]
			* search->layers + net->horizon);
	turn = 0;
	while (net->sink != NO_ROOM && turn < net->horizon + net->is_folded)
	{
		arc = net->graph.first[net->sink];
		while (arc < net->graph.first[net->sink + 1]
			&& !colony_walled(net->colony, net->sink, turn + 1))
			ft_ints_push(net->pool, &search->roots, net->graph.to[arc++]
				* search->layers + turn);
		turn++;
	}
}

/* A wall's distance stays 0, so no arc improves it, and none has to ask. */
void	cheapest_open(t_cheapest *search, t_timed_network *net)
{
	t_vertex	vertex;
	int32_t		node;

	ft_zero(search, sizeof(*search));
	search->net = net;
	search->layers = net->horizon + 1;
	search->supply = net->graph.size * search->layers;
	search->labels = (t_label *)ft_alloc_zero(net->pool, search->supply + 1,
			sizeof(t_label));
	node = search->supply;
	search->labels[node].distance = UNREACHABLE;
	while (node-- > 0)
	{
		vertex = vertex_of_node(search, node);
		if (bits_of(net, vertex)->open & bit_of(vertex.turn))
			search->labels[node].distance = UNREACHABLE;
	}
	ft_ints_reserve(net->pool, &search->stack, search->supply);
	ft_ints_reserve(net->pool, &search->frontier, search->supply);
	ft_ints_reserve(net->pool, &search->labelled, search->supply);
	list_roots(search);
}

void	cheapest_close(t_cheapest *search)
{
	t_pool	*pool;

	pool = search->net->pool;
	ft_free(pool, search->labels);
	ft_ints_free(pool, &search->roots);
	ft_ints_free(pool, &search->stack);
	ft_ints_free(pool, &search->frontier);
	ft_ints_free(pool, &search->labelled);
}

/*
** A sender that is its own head was empty, and one that is its parent cancels.
*/
void	cheapest_augment(t_cheapest *search)
{
	const t_label	*label;
	t_vertex		sender;
	int32_t			node;

	node = search->supply;
	while (node != NO_NODE)
	{
		label = search->labels + node;
		sender = vertex_of_node(search, label->sender);
		if (node != search->supply && node != label->sender)
			flow_remove(search->net, sender, vertex_of_node(search, node).room);
		node = label->parent;
		if (node == NO_NODE)
			flow_add(search->net, sender, FINISHED);
		else if (node != label->sender)
			flow_add(search->net, sender, vertex_of_node(search, node).room);
	}
	search->labels[search->supply].distance = UNREACHABLE;
	search->stack.count = 0;
	search->is_stale = true;
}
