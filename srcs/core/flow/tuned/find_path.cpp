/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   find_path.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* Makes the side's queue the batch, and gives it the old batch's memory. */
static void	take_batch(t_search *search, int side)
{
	const t_ints	finished = search->batch;

	search->batch = search->forests[side].queue;
	search->batch_done = 0;
	search->forests[side].queue = finished;
	search->forests[side].queue.count = 0;
}

/*
** Scans until the side meets the other, or its queue is empty. First in, first
** out, so that neighbouring trees share new nodes and each stays small. A node
** whose tree was dissolved while it waited is passed over.
*/
static bool	grow_forest(t_search *search, int side, t_step *meeting)
{
	const t_half	*half;
	int32_t			node;

	while (search->batch_done < search->batch.count
		|| search->forests[side].queue.count > 0)
	{
		if (search->batch_done == search->batch.count)
			take_batch(search, side);
		node = queued_node(search, &search->batch, search->batch_done++);
		half = search->nodes[node].half + side;
		if (forest_holds(half, side) && half->link == QUEUED
			&& scan_node(search, side, node, meeting))
			return (true);
	}
	return (false);
}

/*
** Finds a shortest augmenting path, and gives the arc on which its two trees
** meet. False where there is none, or none short enough to save a turn.
**
** An outer half with an arc out of its forest is always queued or deferred:
** scanning defers it, and dissolving a tree queues that tree's neighbours. So
** a side with nothing queued and nothing deferred has no residual arc out. Its
** forest is then a cut between start and end, and the flow is a maximum one.
*/
bool	find_path(t_search *search, t_step *meeting)
{
	while (!grow_forest(search, search->side, meeting))
	{
		if (search->forests[search->side].deferred == 0)
			return (false);
		forest_dual_step(search, search->side);
		search->side = !search->side;
		search->scanned_before = search->arcs_scanned;
		if (search_is_over(search))
			return (false);
	}
	return (true);
}
