/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   scan.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* One scan adds at most LEAST_SHARE nodes, and one more for each HUB_ARCS. */
#define LEAST_SHARE 6
#define HUB_ARCS 64

/*
** Adds an inner half and its mate to the parent's tree. Their potentials do
** not change: they are only stored less the offset from here on.
*/
static inline void	extend_tree(t_search *search, int side, int32_t parent,
	t_half *inner)
{
	t_half	*outer;

	outer = search->nodes[inner->mate].half + side;
	inner->tree = search->nodes[parent].half[side].tree;
	inner->link = parent;
	inner->potential += search->forests[side].offset;
	outer->tree = inner->tree;
	outer->link = QUEUED;
	outer->potential -= search->forests[side].offset;
	ft_ints_push(search->pool, &search->forests[side].queue, inner->mate);
	__builtin_prefetch(search->network.graph.first + inner->mate);
}

/*
** Follows the arc if it is tight and leads to a half that is in no tree.
** Returns its reduced cost if it still leaves the forest, else NEVER_TIGHT. So
** 0 is a tight arc to the other side. From a node to itself is the arc between
** its own halves.
*/
static inline int32_t	try_arc(t_search *search, int side, int32_t from,
	int32_t to)
{
	t_half	*target;
	int32_t	reduced_cost;

	target = search->nodes[to].half + !side;
	if (forest_holds(target, side))
		return (NEVER_TIGHT);
	reduced_cost = 1;
	if (from == to)
		reduced_cost = search_free_cost(search, from);
	reduced_cost -= search->nodes[from].half[side].potential
		+ search->forests[side].offset + target->potential;
	if (target->tree != NO_TREE)
		return (reduced_cost - search->forests[!side].offset);
	if (reduced_cost > 0)
		return (reduced_cost);
	extend_tree(search, side, from, target);
	return (NEVER_TIGHT);
}

/* The arc from a node of that side to one of the other, as ants walk it. */
static inline t_step	oriented(int side, int32_t own, int32_t other)
{
	t_step	step;

	step.from = own;
	step.to = other;
	if (side == IN)
	{
		step.from = other;
		step.to = own;
	}
	return (step);
}

/*
** Tries the arcs of a node's outer half; true where one meets the other side.
** A hub takes only a share of its neighbours and queues again. Otherwise, on a
** dense map, one tree would take every node, only to be dissolved by the next
** path.
*/
bool	scan_node(t_search *search, int side, int32_t node, t_step *meeting)
{
	const t_graph	*graph = &search->network.graph;
	const int32_t	*arc = graph->to + graph->first[node];
	const int32_t	*end = graph->to + graph->first[node + 1];
	const size_t	full = search->forests[side].queue.count + LEAST_SHARE
		+ (end - arc) / HUB_ARCS;
	int32_t			least;

	search->nodes[node].half[side].link = SCANNED;
	least = try_arc(search, side, node, node);
	if (least == 0)
		*meeting = oriented(side, node, node);
	while (least > 0 && arc < end && search->forests[side].queue.count < full)
	{
		least = (int32_t)ft_min(least, try_arc(search, side, node, *arc));
		if (least == 0)
			*meeting = oriented(side, node, *arc);
		arc++;
	}
	search->arcs_scanned += arc - (graph->to + graph->first[node]);
	if (least > 0 && arc < end)
		forest_queue(search, side, node);
	else if (least > 0 && least != NEVER_TIGHT)
		forest_defer(search, side, node, least);
	return (least == 0);
}
