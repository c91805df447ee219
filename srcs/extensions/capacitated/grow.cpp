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

/*
** Dijkstra's search from both ends, which goes on from where it last stopped.
** Returns a node whose watched arc is tight and joins the two trees, or
** NO_NODE. An event may be out of date, when a tree has lost a node since.
*/
int32_t	grow_until_trees_meet(t_residual *net)
{
	const t_arc	*arc;
	int32_t		node;

	node = next_event(net);
	while (node != NO_NODE)
	{
		arc = net->arcs + net->watched[node];
		if (net->sides[arc->to] == FREE || !arc_is_tight(net, node, arc)
			|| !arc_crosses(net, net->sides[node], arc))
			watch_arcs(net, node);
		else if (net->sides[node] != FREE)
			return (node);
		else
		{
			link_to_parent(net, node, net->watched[node]);
			join_tree(net, node, net->sides[arc->to]);
		}
		node = next_event(net);
	}
	return (NO_NODE);
}

/*
** Frees the orphans and all below them, and the trees will grow into the gap.
** If that is most of the graph, it is quicker to begin anew, with no orphans.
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
