/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grow.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** Whether the arc leads to another side, with room for flow in the direction
** from the source's side to the sink's: itself, or its reverse.
*/
bool	arc_crosses(const t_residual *net, int side, const t_arc *arc)
{
	if (net->sides[arc->to] > side)
		return (arc->residual > 0);
	return (net->sides[arc->to] < side && net->arcs[arc->reverse].residual > 0);
}

/* When a crossing arc gets tight: twice as soon if both ends are in trees. */
static int64_t	offset_when_tight(const t_residual *net, int32_t node,
	const t_arc *arc)
{
	const int	rate = net->sides[arc->to] - net->sides[node];
	int64_t		gap;

	gap = 2 * (int64_t)arc->cost + net->labels[node].base
		- net->labels[arc->to].base;
	if (rate < 0)
		gap = -gap;
	if (rate % 2 == 0)
		return (gap / 2);
	return (gap);
}

/* Finds the first of the node's arcs to get tight with another tree. */
void	watch_arcs(t_residual *net, int32_t node)
{
	const t_arc	*arc = net->arcs + net->first[node];
	const t_arc	*end = net->arcs + net->first[node + 1];

	net->work += end - arc;
	net->labels[node].due = NEVER;
	while (arc < end)
	{
		if (net->sides[arc->to] != FREE
			&& arc_crosses(net, net->sides[node], arc))
			offer_event(net, node, offset_when_tight(net, node, arc),
				arc - net->arcs);
		arc++;
	}
}

/* A free neighbour watches its arc from the node, and the node the others. */
void	join_tree(t_residual *net, int32_t node, int side)
{
	const t_arc	*arc = net->arcs + net->first[node];
	const t_arc	*end = net->arcs + net->first[node + 1];
	int64_t		due;

	net->work += end - arc;
	set_side(net, node, side);
	net->labels[node].due = NEVER;
	while (arc < end)
	{
		if (arc_crosses(net, side, arc))
		{
			due = offset_when_tight(net, node, arc);
			if (net->sides[arc->to] == FREE)
				offer_event(net, arc->to, due, arc->reverse);
			else
				offer_event(net, node, due, arc - net->arcs);
		}
		arc++;
	}
}

/* Leaves the source and the sink alone in their trees. No potential changes. */
void	plant_trees(t_residual *net)
{
	int32_t	node;

	node = net->nodes;
	while (node-- > 0)
	{
		set_free(net, node);
		net->labels[node].due = NEVER;
	}
	net->heap.count = 0;
	net->orphans.count = 0;
	join_tree(net, net->source, SOURCE_SIDE);
	join_tree(net, net->sink, SINK_SIDE);
}
