/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grow.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

#define LEAST_SHARE 6
#define HUB_ROUNDS 64

/* Takes the half that the arc enters, and its mate, into the parent's tree. */
static inline void	claim(t_search *search, int side, int32_t parent,
	t_half *entry)
{
	t_half	*mate;

	mate = search->nodes[entry->mate].half + side;
	entry->tree = search->nodes[parent].half[side].tree;
	entry->link = parent;
	entry->price += search->sides[side].clock;
	mate->tree = entry->tree;
	mate->link = QUEUED;
	mate->price -= search->sides[side].clock;
	ft_ints_push(search->pool, &search->sides[side].due, entry->mate);
}

/* The slack that is left to wait for; NO_SLACK where the two sides touch. */
static inline int32_t	probe(t_search *search, int side, int32_t from,
	int32_t to)
{
	t_half	*entry;
	int32_t	slack;

	entry = search->nodes[to].half + !side;
	if (side_holds(entry, side))
		return (NEVER);
	slack = 1;
	if (from == to)
		slack = idle_cost(search, from);
	slack -= entry->price + search->nodes[from].half[side].price
		+ search->sides[side].clock;
	if (entry->tree != NO_TREE)
		return (slack - search->sides[!side].clock);
	if (slack > 0)
		return (slack);
	claim(search, side, from, entry);
	return (NEVER);
}

/*
** Tries the node's own other half, then its neighbours. A hub takes a share of
** them and queues again, or on a dense map one tree would take all the ground,
** only to be felled by the next path.
*/
static inline void	scan(t_search *search, int side, int32_t node)
{
	const int32_t	*arc = search->graph.to + search->graph.first[node];
	const int32_t	*end = search->graph.to + search->graph.first[node + 1];
	const size_t	share = search->sides[side].due.count + LEAST_SHARE
		+ (end - arc) / HUB_ROUNDS;
	int32_t			to;
	int32_t			least;

	search->nodes[node].half[side].link = SCANNED;
	to = node;
	least = probe(search, side, node, to);
	while (least != NO_SLACK && arc < end
		&& search->sides[side].due.count < share)
	{
		to = *arc++;
		least = (int32_t)ft_min(least, probe(search, side, node, to));
	}
	if (least == NO_SLACK)
		augment(search, side, node, to);
	else if (arc < end)
		side_wake(search, side, node);
	else if (least != NEVER)
		side_nap(search, side, node, least);
}

/* In waves, so neighbouring trees share new ground and each stays small. */
void	side_grow(t_search *search, int side)
{
	const t_half	*half;
	t_ints			emptied;
	int32_t			node;
	size_t			at;

	while (search->sides[side].due.count > 0)
	{
		emptied = search->wave;
		emptied.count = 0;
		search->wave = search->sides[side].due;
		search->sides[side].due = emptied;
		at = 0;
		while (at < search->wave.count)
		{
			if (search_is_over(search))
				return ;
			node = queued_node(search, &search->wave, at++);
			half = search->nodes[node].half + side;
			if (side_holds(half, side) && half->link == QUEUED)
				scan(search, side, node);
		}
	}
}
