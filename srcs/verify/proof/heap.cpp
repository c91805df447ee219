/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   heap.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "heap.h"

void	heap_open(t_costs *heap, t_pool *pool, int32_t resources)
{
	heap->count = 0;
	heap->entries = (int32_t *)ft_alloc(pool, resources, sizeof(int32_t));
	heap->cost = (int64_t *)ft_alloc_zero(pool, resources, sizeof(int64_t));
}

void	heap_close(t_costs *heap, t_pool *pool)
{
	ft_free(pool, heap->entries);
	ft_free(pool, heap->cost);
}

void	heap_push(t_costs *heap, int32_t resource, int64_t cost)
{
	size_t	at;

	heap->cost[resource] = cost;
	at = heap->count++;
	while (at > 0 && heap->cost[heap->entries[(at - 1) / 2]] > cost)
	{
		heap->entries[at] = heap->entries[(at - 1) / 2];
		at = (at - 1) / 2;
	}
	heap->entries[at] = resource;
}

int32_t	heap_pop(t_costs *heap)
{
	const int32_t	cheapest = heap->entries[0];
	const int32_t	last = heap->entries[--heap->count];
	size_t			at;
	size_t			child;

	at = 0;
	while (2 * at + 1 < heap->count)
	{
		child = 2 * at + 1;
		if (child + 1 < heap->count && heap->cost[heap->entries[child
					+ 1]] < heap->cost[heap->entries[child]])
			child++;
		if (heap->cost[heap->entries[child]] >= heap->cost[last])
			break ;
		heap->entries[at] = heap->entries[child];
		at = child;
	}
	heap->entries[at] = last;
	return (cheapest);
}
