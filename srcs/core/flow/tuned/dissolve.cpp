/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dissolve.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* An unmatched root's potential is its side's offset, so it stores 0. */
void	plant_root(t_search *search, int32_t node, int side)
{
	t_half	*half;

	half = search->nodes[node].half + side;
	half->tree = tree_id(node, side);
	half->potential = 0;
	half->link = SCANNED;
	forest_queue(search, side, node);
}

/* The half, of that kind, stores its true potential again. */
void	leave_tree(t_search *search, t_half *half, int kind)
{
	const int	side = tree_side(half->tree);

	half->tree = NO_TREE;
	if (kind == side)
		half->potential += search->forests[side].offset;
	else
		half->potential -= search->forests[side].offset;
}

/*
** Takes the node's halves out of the tree. A node
** that is in another of the side's trees is queued, to grow into the gap.
*/
static inline void	release(t_search *search, int32_t tree, int32_t node)
{
	const int	side = tree_side(tree);
	t_half		*half;

	half = search->nodes[node].half;
	if (half[OUT].tree == tree || half[IN].tree == tree)
		ft_ints_push(search->pool, &search->dissolved, node);
	if (half[OUT].tree == tree)
		leave_tree(search, half + OUT, OUT);
	if (half[IN].tree == tree)
		leave_tree(search, half + IN, IN);
	forest_queue(search, side, node);
}

/* A tree keeps no list of its nodes: a flood from its root finds them. */
void	dissolve_tree(t_search *search, int32_t tree)
{
	const t_graph	*graph = &search->network.graph;
	size_t			at;
	int32_t			node;
	int32_t			arc;
	int32_t			end;

	search->dissolved.count = 0;
	release(search, tree, tree_root(tree));
	at = 0;
	while (at < search->dissolved.count)
	{
		node = queued_node(search, &search->dissolved, at++);
		arc = graph->first[node];
		end = graph->first[node + 1];
		search->arcs_scanned += end - arc;
		while (arc < end)
			release(search, tree, graph->to[arc++]);
	}
}
