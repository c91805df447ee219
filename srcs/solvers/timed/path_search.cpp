/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   path_search.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:45:39 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:45:39 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

/* Puts the cell in the bucket for its room's distance from the start. */
static void	enqueue(t_expanded *net, const t_search_node *node)
{
	const int32_t	cell = node->turn * net->rooms + node->room;
	const int32_t	bucket = net->distance[node->room];
	t_search_node	*entry;

	if (net->schedule->marks[cell] & (MARK_DEAD | MARK_SEEN))
		return ;
	net->schedule->marks[cell] |= MARK_SEEN;
	entry = (t_search_node *)ft_bytes_extend(net->pool, &net->nodes,
			sizeof(*entry));
	*entry = *node;
	entry->below = net->buckets[bucket];
	net->buckets[bucket] = (int32_t)(net->nodes.size / sizeof(*entry));
	net->lowest_bucket = (int32_t)ft_min(net->lowest_bucket, bucket);
	net->queued++;
}

/* Tries a range of one cell's arcs; true where one reaches the source. */
static bool	try_arcs(t_expanded *net, int32_t index, int32_t number,
		int32_t end)
{
	const t_search_node	node = ((const t_search_node *)net->nodes.data)[index];
	t_search_node		next;
	t_reach				reach;

	next.parent = index;
	while (number < end && residual_arc(net, &node, number++, &next.arc))
	{
		reach = residual_follow(net, &node, &next);
		if (reach == REACH_CELL)
			enqueue(net, &next);
		if (reach == REACH_SOURCE)
		{
			net->found = next;
			return (true);
		}
	}
	return (false);
}

/* Best first: always on from the cell whose room is nearest to the start. */
static bool	search(t_expanded *net)
{
	int32_t	index;

	while (net->queued > 0)
	{
		while (!net->buckets[net->lowest_bucket])
			net->lowest_bucket++;
		index = net->buckets[net->lowest_bucket] - 1;
		net->buckets[net->lowest_bucket]
			= ((const t_search_node *)net->nodes.data)[index].below;
		net->queued--;
		if (try_arcs(net, index, 0, INT32_MAX))
			return (true);
	}
	return (false);
}

/* Forgets the nodes after the first, which on failure are dead. */
static void	clear(t_expanded *net, bool failed)
{
	const t_search_node	*seen;
	unsigned char		*marks;

	while (net->nodes.size > sizeof(t_search_node))
	{
		net->nodes.size -= sizeof(t_search_node);
		seen = (const t_search_node *)(net->nodes.data + net->nodes.size);
		net->buckets[net->distance[seen->room]] = 0;
		marks = net->schedule->marks + (seen->turn * net->rooms + seen->room);
		*marks ^= MARK_SEEN;
		if (failed)
			*marks |= MARK_DEAD;
	}
	net->queued = 0;
	net->lowest_bucket = INT32_MAX;
}

/*
** Whether one more ant can be brought to the room in the latest turn. The
** pushes before `*push` have failed, so the end's many ants never try them
** again.
*/
bool	find_path_to(t_expanded *net, int32_t room, int32_t *push)
{
	const int32_t	*first = net->schedule->graph.first + room;
	const int64_t	cell = net->schedule->turns * net->rooms + room;
	t_search_node	*root;

	clear(net, false);
	if (net->schedule->marks[cell] & MARK_DEAD
		|| net->distance[room] == UNREACHABLE)
		return (false);
	net->nodes.size = 0;
	root = (t_search_node *)ft_bytes_extend(net->pool, &net->nodes,
			sizeof(*root));
	root->room = room;
	root->turn = (int32_t)net->schedule->turns;
	root->parent = NO_PARENT;
	net->schedule->marks[cell] |= MARK_DEAD;
	while (*push <= first[1] - first[0] && !try_arcs(net, 0, *push, *push + 1)
		&& !search(net))
	{
		clear(net, true);
		++*push;
	}
	if (*push > first[1] - first[0])
		return (false);
	net->schedule->marks[cell] ^= MARK_DEAD;
	return (true);
}
