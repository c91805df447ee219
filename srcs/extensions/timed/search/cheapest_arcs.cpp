/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest_arcs.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

static inline void	relax(t_cheapest *search, t_vertex sender, int32_t head,
	int32_t cost)
{
	t_label	*label;
	int32_t	distance;

	label = search->labels + head;
	distance = search->offer + cost - label->potential;
	if (distance >= label->distance)
		return ;
	if (head != search->supply)
	{
		if (label->distance == UNREACHABLE)
			search->labelled.at[search->labelled.count++] = head;
		if (distance == search->level)
			search->stack.at[search->stack.count++] = head;
		else if (label->distance == UNREACHABLE)
			search->frontier.at[search->frontier.count++] = head;
	}
	label->distance = distance;
	label->parent = search->current;
	label->sender = sender.room * search->layers + sender.turn;
}

/* To divert an ant saves what its step to that room cost. */
static void	divert(t_cheapest *search, t_vertex sender, int32_t room,
	int32_t cost)
{
	const t_timed_network	*net = search->net;

	relax(search, sender, room * search->layers + turn_after(net, sender.turn),
		cost - (net->is_folded || room != sender.room));
}

/* The source, or an origin at turn 0. */
static void	relax_supplier(t_cheapest *search, t_vertex sender, int32_t cost)
{
	const t_timed_network	*net = search->net;
	int32_t					arc;

	if (sender.turn < net->source_walled_at)
	{
		relax(search, sender, search->supply, cost + net->is_folded
			* sender.turn);
		return ;
	}
	relax(search, sender, sender.room * search->layers + sender.turn, cost);
	if (flow_goes(net, sender, sender.room))
		divert(search, sender, sender.room, cost);
	arc = net->graph.first[sender.room];
	while (arc < net->graph.first[sender.room + 1])
	{
		if (flow_goes(net, sender, net->graph.to[arc]))
			divert(search, sender, net->graph.to[arc], cost);
		arc++;
	}
}

/* `cost` is that of the step from the sender to the current node. */
void	relax_sender(t_cheapest *search, t_vertex sender, int32_t cost)
{
	const t_timed_network	*net = search->net;
	const t_turn_bits		*word = bits_of(net, sender);

	if (word->used & bit_of(sender.turn))
	{
		if (flow_next(net, sender) != FINISHED)
			divert(search, sender, flow_next(net, sender), cost);
	}
	else if (sender.room != net->source && (sender.turn > 0 || net->is_folded))
		relax(search, sender, sender.room * search->layers + sender.turn, cost);
	else if (word->open & bit_of(sender.turn))
		relax_supplier(search, sender, cost);
}

/* Waiting comes last, so that the stack takes it first. */
void	relax_node(t_cheapest *search, int32_t node)
{
	const t_graph	*graph = &search->net->graph;
	const t_vertex	vertex = vertex_of_node(search, node);
	int32_t			before;
	int32_t			arc;

	search->current = node;
	search->offer = search->level + search->labels[node].potential;
	before = vertex.turn - 1;
	if (before < 0)
		before = search->net->horizon;
	arc = graph->first[vertex.room];
	while (arc < graph->first[vertex.room + 1])
		relax_sender(search, vertex_at(graph->to[arc++], before), 1);
	relax_sender(search, vertex, 0);
	relax_sender(search, vertex_at(vertex.room, before),
		search->net->is_folded);
}
