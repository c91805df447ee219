/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tree_links.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Every node begins free, with a potential of 0. */
void	trees_open(t_residual *net)
{
	net->labels = (t_node_label *)ft_alloc_zero(net->pool, net->nodes,
			sizeof(t_node_label));
	net->sides = (int8_t *)ft_alloc_zero(net->pool, net->nodes, 1);
	net->tree = (t_tree_node *)ft_alloc(net->pool, net->nodes,
			sizeof(t_tree_node));
	net->watched = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	ft_ints_reserve(net->pool, &net->orphans, net->nodes);
}

/* Makes the node the first child of the one that its arc leads to. */
void	link_to_parent(t_residual *net, int32_t node, int32_t arc)
{
	t_tree_node	*parent;

	parent = net->tree + net->arcs[arc].to;
	net->tree[node].parent = arc;
	net->tree[node].previous = NO_NODE;
	net->tree[node].next = parent->child;
	if (parent->child != NO_NODE)
		net->tree[parent->child].previous = node;
	parent->child = node;
}

/* If the arc is from a node to its parent, the node becomes an orphan. */
void	cut_if_in_tree(t_residual *net, int32_t node, int32_t arc)
{
	const t_tree_node	*cut = net->tree + node;

	if (cut->parent != arc)
		return ;
	if (cut->previous == NO_NODE)
		net->tree[net->arcs[arc].to].child = cut->next;
	else
		net->tree[cut->previous].next = cut->next;
	if (cut->next != NO_NODE)
		net->tree[cut->next].previous = cut->previous;
	net->orphans.at[net->orphans.count++] = node;
}

/* Takes the node out of its tree. It keeps its potential. */
void	set_free(t_residual *net, int32_t node)
{
	set_side(net, node, FREE);
	net->tree[node].parent = NO_PARENT;
	net->tree[node].child = NO_NODE;
}
