/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   events.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** A node's event is that one of its arcs gets tight. Most are due at once, and
** pass the heap by. So do most others, which such an event soon overtakes.
*/
void	offer_event(t_residual *net, int32_t node, int64_t due, int32_t arc)
{
	if (due >= net->labels[node].due)
		return ;
	net->labels[node].due = due;
	net->watched[node] = arc;
	if (due > net->offset)
	{
		ft_ints_push(net->pool, &net->due_later, node);
		return ;
	}
	ft_ints_push(net->pool, &net->due_now, node);
	__builtin_prefetch(net->arcs + net->first[node]);
	__builtin_prefetch(net->arcs + net->first[node + 1]);
}

/* Raises the offset to the next event. False if no path is of use by then. */
static bool	take_dual_step(t_residual *net)
{
	t_heap_entry	next;
	int32_t			node;

	net->due_now.count = 0;
	net->handled = 0;
	while (net->due_later.count > 0)
	{
		node = net->due_later.at[--net->due_later.count];
		if (net->labels[node].due != NEVER)
			ft_heap_push(net->pool, &net->heap, net->labels[node].due, node);
	}
	if (net->heap.count == 0)
		return (false);
	next = ft_heap_pop(&net->heap);
	if (next.key > net->offset)
		net->work = 0;
	net->offset = next.key;
	ft_ints_push(net->pool, &net->due_now, next.value);
	return (true);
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

	while ((net->handled < net->due_now.count || take_dual_step(net))
		&& path_saves_turns(net))
	{
		node = net->due_now.at[net->handled++];
		if (net->labels[node].due != net->offset)
			continue ;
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
	}
	return (NO_NODE);
}
