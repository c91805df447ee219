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
** The node watches this arc instead, if it is due sooner. Most events are due
** at once, and need no heap. The others wait in a list until the offset has to
** rise, since by then an earlier event has replaced most of them.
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

/* Raises the offset to the next event. False if there is none. */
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
	{
		net->work = 0;
		net->paths = 0;
	}
	net->offset = next.key;
	ft_ints_push(net->pool, &net->due_now, next.value);
	return (true);
}

/* The next node with an event, or NO_NODE once no path could save a turn. */
int32_t	next_event(t_residual *net)
{
	int32_t	node;

	while ((net->handled < net->due_now.count || take_dual_step(net))
		&& path_saves_turns(net))
	{
		node = net->due_now.at[net->handled++];
		if (net->labels[node].due == net->offset)
			return (node);
	}
	return (NO_NODE);
}
