/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   watch.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** Whether the arc, from a node on that side, leads to another side and is not
** full. Flow goes to the higher side, so towards a lower it is the reverse arc
** that counts.
*/
bool	arc_crosses(const t_residual *net, int side, const t_arc *arc)
{
	if (net->sides[arc->to] > side)
		return (arc->residual > 0);
	return (net->sides[arc->to] < side && net->arcs[arc->reverse].residual > 0);
}

/*
** A crossing arc's reduced cost is `gap` less `rate` times the offset. The rate
** is 1 beside a free node, and 2 between the trees. There the gap is even: all
** potentials in both trees are odd when the offset is, so their bases are even.
*/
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
				arc_index(net, arc));
		arc++;
	}
}

/*
** The node's free neighbours may now join its tree, so each is offered its arc
** to the node. The node itself watches its arcs to the other tree.
*/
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
				offer_event(net, node, due, arc_index(net, arc));
		}
		arc++;
	}
}
