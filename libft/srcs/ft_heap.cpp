/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_heap.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

void	ft_heap_push(t_pool *pool, t_heap *heap, int64_t key, int32_t value)
{
	t_heap_entry	*entries;
	size_t			at;

	at = heap->count++;
	if (heap->count * sizeof(t_heap_entry) > heap->entries.size)
		ft_bytes_extend(pool, &heap->entries, sizeof(t_heap_entry));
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

/* Takes the entry with the least key. The heap must have one. */
t_heap_entry	ft_heap_pop(t_heap *heap)
{
	t_heap_entry	*entries;
	t_heap_entry	least;

	entries = (t_heap_entry *)heap->entries.data;
	least = entries[0];
	heap->count--;
	sift_down(entries, heap->count, entries[heap->count]);
	return (least);
}
