/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   residual.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

/* Each ant begins elsewhere among the start's tunnels, clear of the last. */
#define STRIDE 1000003

/*
** The cell's residual arcs by number: a push from each neighbour, a push from
** the same room, then the cancels. False when none is left.
*/
bool	residual_arc(const t_expanded *net, const t_search_node *node,
	int32_t number,
		t_residual_arc *arc)
{
	const int32_t	*first = net->schedule->graph.first + node->room;
	const int32_t	tunnels = first[1] - first[0];

	arc->room = node->room;
	arc->cancels = number > tunnels;
	if (arc->cancels)
		number -= tunnels + 1;
	if (arc->cancels && node->room != net->colony->start)
	{
		arc->room = net->schedule->next[node->turn * net->rooms + node->room];
		return (number == 0 && node->room != net->colony->end
			&& arc->room != NO_ROOM);
	}
	if (number < tunnels && node->room == net->colony->start)
		number = (int32_t)((number + net->ants_out * STRIDE) % tunnels);
	if (number < tunnels)
		arc->room = net->schedule->graph.to[first[0] + number];
	return (!arc->cancels
		|| (number <= tunnels && node->turn < net->schedule->turns));
}

/* Fills in the cell that lacks an ant once `next` has taken its arc. */
t_reach	residual_follow(const t_expanded *net, const t_search_node *node,
	t_search_node *next)
{
	const t_residual_arc	arc = next->arc;
	int32_t					cell;

	next->room = arc.room;
	next->turn = node->turn - 1 + 2 * arc.cancels;
	cell = next->turn * net->rooms + next->room;
	if (arc.cancels && node->room == net->colony->start
		&& !flow_from_start(net->schedule, cell))
		return (REACH_NOTHING);
	if (arc.cancels)
		return (REACH_CELL);
	if (arc.room == net->colony->end)
		return (REACH_NOTHING);
	if (arc.room == net->colony->start && next->turn < net->start_walled_at)
		return (REACH_SOURCE);
	if (arc.room != net->colony->start && net->schedule->next[cell] != NO_ROOM)
	{
		next->room = net->schedule->next[cell];
		next->turn = node->turn;
	}
	return (REACH_CELL);
}

static void	augment_arc(t_expanded *net, const t_search_node *node,
	t_residual_arc arc)
{
	const int32_t	layer = node->turn * net->rooms;

	if (arc.cancels && node->room == net->colony->start)
		add_flow_from_start(net->schedule, layer + net->rooms + arc.room, -1);
	else if (arc.cancels)
		net->schedule->next[layer + node->room] = NO_ROOM;
	else if (arc.room == net->colony->start)
		add_flow_from_start(net->schedule, layer + node->room, 1);
	else
		net->schedule->next[layer - net->rooms + arc.room] = node->room;
}

/* Sends an ant along the path that find_path_to has just found. */
void	augment_found_path(t_expanded *net)
{
	const t_search_node	*nodes = (const t_search_node *)net->nodes.data;
	const t_search_node	*node;

	node = &net->found;
	while (node->parent != NO_PARENT)
	{
		augment_arc(net, nodes + node->parent, node->arc);
		node = nodes + node->parent;
	}
}
