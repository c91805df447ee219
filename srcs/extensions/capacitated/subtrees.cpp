/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   subtrees.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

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

/*
** Frees the orphans and all below them, and the trees will grow into the gap.
** If that is most of the graph, it is quicker to begin anew.
*/
void	dissolve_orphans(t_residual *net)
{
	t_ints	*orphans;
	int32_t	child;
	size_t	at;

	orphans = &net->orphans;
	at = 0;
	while (at < orphans->count)
	{
		child = net->tree[orphans->at[at]].child;
		__builtin_prefetch(net->arcs + net->first[orphans->at[at]]);
		set_free(net, orphans->at[at++]);
		while (child != NO_NODE)
		{
			orphans->at[orphans->count++] = child;
			child = net->tree[child].next;
		}
	}
	if (orphans->count > (size_t)net->nodes / 2)
		plant_trees(net);
	while (orphans->count > 0)
		watch_arcs(net, orphans->at[--orphans->count]);
}
