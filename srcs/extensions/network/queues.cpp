/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   queues.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "queues.h"

t_queues	*queues_new(const t_layout *layout)
{
	t_queues	*queues;
	int64_t		ant;
	int32_t		room;

	queues = (t_queues *)ft_alloc_zero(layout->pool, 1, sizeof(t_queues));
	queues->pool = layout->pool;
	queues->rooms = (t_queue *)ft_alloc_zero(layout->pool,
			layout->rooms + layout->passage_count, sizeof(t_queue));
	queues->passages = queues->rooms + layout->rooms;
	ft_zero(ft_bytes_extend(layout->pool, &queues->batches, sizeof(t_batch)),
		sizeof(t_batch));
	ant = 1;
	room = -1;
	while (++room < layout->rooms)
	{
		if (layout->sites[room].ants > 0)
			queue_add(queues, queues->rooms + room, (int32_t)ant,
				layout->sites[room].ants);
		ant += layout->sites[room].ants;
	}
	return (queues);
}

static int32_t	unused_batch(t_queues *queues)
{
	t_batch	*batches;
	int32_t	index;

	batches = (t_batch *)queues->batches.data;
	index = batches->next;
	if (index)
	{
		batches->next = batches[index].next;
		return (index);
	}
	ft_bytes_extend(queues->pool, &queues->batches, sizeof(t_batch));
	return ((int32_t)(queues->batches.size / sizeof(t_batch) - 1));
}

void	queue_add(t_queues *queues, t_queue *queue, int32_t ant, int32_t count)
{
	const int32_t	index = unused_batch(queues);
	t_batch			*batches;

	batches = (t_batch *)queues->batches.data;
	batches[index].ant = ant;
	batches[index].count = count;
	batches[index].next = 0;
	if (queue->head)
		batches[queue->tail].next = index;
	else
		queue->head = index;
	queue->tail = index;
}

t_batch	queue_take(t_queues *queues, t_queue *queue, int32_t most)
{
	const int32_t	index = queue->head;
	t_batch			*batches;
	t_batch			taken;

	batches = (t_batch *)queues->batches.data;
	taken = batches[index];
	if (taken.count > most)
	{
		taken.count = most;
		batches[index].ant += most;
		batches[index].count -= most;
		return (taken);
	}
	queue->head = taken.next;
	batches[index].next = batches->next;
	batches->next = index;
	return (taken);
}
