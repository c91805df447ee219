/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tree_path.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Adds an arc from a node towards a root, the way that flow takes it. */
static void	add_step(t_residual *net, int32_t arc, int root_side)
{
	if (root_side == SOURCE_SIDE)
		arc = net->arcs[arc].reverse;
	ft_ints_push(net->pool, &net->path, arc);
}

static void	add_steps_to_root(t_residual *net, int32_t node)
{
	while (net->tree[node].parent != NO_PARENT)
	{
		add_step(net, net->tree[node].parent, net->sides[node]);
		node = net->arcs[net->tree[node].parent].to;
	}
}

/* The path runs through the node's watched arc, and both trees' roots. */
void	fill_tree_path(t_residual *net, int32_t node)
{
	const int32_t	across = net->arcs[net->watched[node]].to;
	const t_arc		*arc;

	net->path.count = 0;
	add_steps_to_root(net, node);
	add_step(net, net->watched[node], net->sides[across]);
	add_steps_to_root(net, across);
	fill_path(net);
	while (net->path.count > 0)
	{
		arc = net->arcs + net->path.at[--net->path.count];
		if (arc->residual > 0)
			continue ;
		cut_if_in_tree(net, arc->to, arc->reverse);
		cut_if_in_tree(net, net->arcs[arc->reverse].to, arc_index(net, arc));
	}
	dissolve_orphans(net);
	watch_arcs(net, node);
}
