/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   distances.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

static void	relax_senders(const t_layout *layout, int64_t *distances,
	t_heap *heap, int32_t room)
{
	const t_link	*link;
	int64_t			distance;

	link = layout->links + layout->first_link[2 * room + BACKWARD];
	while (link < layout->links + layout->first_link[2 * room + 2])
	{
		distance = distances[room]
			+ layout->passages[link->passage].way.transit;
		if (distance < distances[link->room])
		{
			distances[link->room] = distance;
			ft_heap_push(layout->pool, heap, distance, link->room);
		}
		link++;
	}
}

/* Dijkstra's search, backwards. */
int64_t	*distances_to_exits(const t_layout *layout)
{
	int64_t			*distances;
	t_heap			heap;
	t_heap_entry	nearest;
	int32_t			room;

	ft_zero(&heap, sizeof(heap));
	room = layout->rooms;
	distances = (int64_t *)ft_alloc(layout->pool, room, sizeof(int64_t));
	while (room-- > 0)
	{
		distances[room] = NO_WAY_OUT;
		if (!layout->sites[room].is_exit)
			continue ;
		distances[room] = 0;
		ft_heap_push(layout->pool, &heap, 0, room);
	}
	while (heap.count > 0)
	{
		nearest = ft_heap_pop(&heap);
		if (nearest.key == distances[nearest.value])
			relax_senders(layout, distances, &heap, nearest.value);
	}
	ft_free(layout->pool, heap.entries.data);
	return (distances);
}
