/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   side.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

bool	side_holds(const t_half *half, int side)
{
	return (half->tree != NO_TREE && (half->tree & 1) == side);
}

/* Has the node scanned before the next tick, if the side leaves by it. */
void	side_wake(t_search *search, int side, int32_t node)
{
	t_half	*half;

	half = search->nodes[node].half + side;
	if (side_holds(half, side) && half->link != QUEUED)
	{
		half->link = QUEUED;
		ft_ints_push(search->pool, &search->sides[side].due, node);
	}
}

/* A tick of either side takes 1 off a slack at most, and they take turns. */
void	side_nap(t_search *search, int side, int32_t node, int32_t slack)
{
	const int	size = 31 - __builtin_clz((slack + 1) / 2);

	ft_ints_push(search->pool, search->sides[side].naps + size, node);
	search->sides[side].sleepers++;
}

void	side_tick(t_search *search, int side)
{
	t_ints	*nap;
	size_t	at;
	int		size;

	size = __builtin_ctz(++search->sides[side].clock);
	while (size >= 0)
	{
		nap = search->sides[side].naps + size--;
		at = 0;
		while (at < nap->count)
			side_wake(search, side, nap->at[at++]);
		search->sides[side].sleepers -= nap->count;
		nap->count = 0;
	}
}

/*
** A queue's node, fetching in three stages what those after it will need. A
** function that only prefetched would have no effect, and gcc would drop it.
*/
int32_t	queued_node(const t_search *search, const t_ints *queue, size_t at)
{
	const t_graph	*graph = &search->graph;
	int32_t			arc;

	if (graph->size < CACHED_NODES || at + 16 >= queue->count)
		return (queue->at[at]);
	__builtin_prefetch(graph->first + queue->at[at + 16]);
	__builtin_prefetch(search->nodes + queue->at[at + 16]);
	__builtin_prefetch(graph->to + graph->first[queue->at[at + 10]]);
	arc = graph->first[queue->at[at + 5]];
	while (arc < graph->first[queue->at[at + 5] + 1])
		__builtin_prefetch(search->nodes + graph->to[arc++]);
	return (queue->at[at]);
}
