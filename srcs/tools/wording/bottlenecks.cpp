/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bottlenecks.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/wording.h"

/* The ants that begin in a room are no bottleneck, so turn 0 is left out. */
static void	count_span(t_bottleneck *all, int32_t resource, int64_t first,
	int64_t last)
{
	if (first == 0)
		return ;
	if (all[resource].turns == 0)
		all[resource].first = first;
	all[resource].last = last;
	all[resource].turns += last - first + 1;
}

/* One for each resource. A plan's own tolls are in the order of their turns. */
static t_bottleneck	*tally_tolls(const t_plan *plan)
{
	const t_toll_span	*spans = (const t_toll_span *)plan->tolls.spans.data;
	const int64_t		*tolled = (const int64_t *)plan->tolls.room_turns.data;
	const int32_t		rooms = plan->colony->rooms;
	t_bottleneck		*all;
	size_t				at;

	at = colony_resources(plan->colony);
	all = (t_bottleneck *)ft_alloc_zero(plan->pool, at, sizeof(*all));
	while (plan->tolls.amounts && at-- > 0)
		all[at].turns = plan->tolls.amounts[at];
	at = -1;
	while (++at < plan->tolls.spans.size / sizeof(*spans))
		count_span(all, spans[at].resource, spans[at].first, spans[at].last);
	at = -1;
	while (++at < plan->tolls.room_turns.size / sizeof(*tolled))
		count_span(all, (int32_t)(tolled[at] % rooms), tolled[at] / rooms,
			tolled[at] / rooms);
	return (all);
}

/* All weigh less than the ants, so a weight fits in half of a key. */
static void	list_heaviest_first(t_bytes *list, const t_plan *plan)
{
	const t_bottleneck	*all = tally_tolls(plan);
	t_bottleneck		*next;
	t_heap				heap;
	int32_t				resource;

	ft_zero(&heap, sizeof(heap));
	resource = colony_resources(plan->colony);
	while (resource-- > 0)
	{
		if (all[resource].turns > 0)
			ft_heap_push(plan->pool, &heap, resource | (INT32_MAX
					- all[resource].turns * resource_capacity(plan->colony,
						resource)) << 32, resource);
	}
	while (heap.count > 0)
	{
		resource = ft_heap_pop(&heap).value;
		next = (t_bottleneck *)ft_bytes_extend(plan->pool, list, sizeof(*next));
		*next = all[resource];
		next->resource = resource;
	}
}

/* A closing has no weight, and comes last. */
size_t	bottlenecks_find(t_bottleneck **list, const t_plan *plan)
{
	const t_ints	*closed = &plan->closed_too_soon;
	t_bytes			found;
	t_bottleneck	*next;
	bool			*is_listed;
	size_t			at;

	ft_zero(&found, sizeof(found));
	list_heaviest_first(&found, plan);
	is_listed = (bool *)ft_alloc_zero(plan->pool, plan->colony->rooms, 1);
	at = closed->count;
	while (at-- > 0)
	{
		if (is_listed[closed->at[at]])
			continue ;
		is_listed[closed->at[at]] = true;
		next = (t_bottleneck *)ft_bytes_extend(plan->pool, &found,
				sizeof(*next));
		next->resource = closed->at[at];
		next->first = ON_CLOSING;
	}
	*list = (t_bottleneck *)found.data;
	return (found.size / sizeof(t_bottleneck));
}
