/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   min_heap.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

void	min_heap_push(t_min_heap *heap, int64_t key, int32_t value)
{
	t_heap_entry	*entries;
	size_t			at;

	at = heap->entries.size / sizeof(t_heap_entry);
	ft_bytes_extend(heap->pool, &heap->entries, sizeof(t_heap_entry));
	entries = (t_heap_entry *)heap->entries.data;
	while (at > 0 && entries[(at - 1) / 2].key > key)
	{
		entries[at] = entries[(at - 1) / 2];
		at = (at - 1) / 2;
	}
	entries[at].key = key;
	entries[at].value = value;
}

/* Puts the entry at the top, and lets it sink below those with lesser keys. */
static void	sift_down(t_heap_entry *entries, size_t count, t_heap_entry entry)
{
	size_t	at;
	size_t	child;

	at = 0;
	while (2 * at + 1 < count)
	{
		child = 2 * at + 1;
		if (child + 1 < count && entries[child + 1].key < entries[child].key)
			child++;
		if (entries[child].key >= entry.key)
			break ;
		entries[at] = entries[child];
		at = child;
	}
	entries[at] = entry;
}

t_heap_entry	min_heap_pop(t_min_heap *heap)
{
	t_heap_entry	*entries;
	t_heap_entry	least;
	size_t			count;

	entries = (t_heap_entry *)heap->entries.data;
	least = entries[0];
	heap->entries.size -= sizeof(t_heap_entry);
	count = heap->entries.size / sizeof(t_heap_entry);
	sift_down(entries, count, entries[count]);
	return (least);
}
