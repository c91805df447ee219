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
size_t	bottlenecks_find(t_bottleneck **list, const t_plan *plan)
{
	const t_bottleneck	*all = tally_tolls(plan);
	int64_t				*keys;
	int32_t				resource;
	size_t				count;
	size_t				at;

	resource = colony_resources(plan->colony);
	keys = (int64_t *)ft_alloc(plan->pool, resource, sizeof(int64_t));
	count = 0;
	while (resource-- > 0)
		if (all[resource].turns > 0)
			keys[count++] = resource | (INT32_MAX - all[resource].turns
					* resource_capacity(plan->colony, resource)) << 32;
	ft_sort(keys, count);
	*list = (t_bottleneck *)ft_alloc(plan->pool, count, sizeof(**list));
	at = count;
	while (at-- > 0)
	{
		(*list)[at] = all[keys[at] & INT32_MAX];
		(*list)[at].resource = (int32_t)(keys[at] & INT32_MAX);
	}
	return (count);
}
