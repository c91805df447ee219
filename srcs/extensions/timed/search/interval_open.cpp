/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_open.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 16:20:51 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 16:20:51 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

/* Distances go stale as ants are routed. They only guide, so that is safe. */
void	measure_distances(t_interval_search *search)
{
	const t_timed_network	*net = search->net;
	t_ints					*queue;
	int32_t					room;
	size_t					at;

	room = net->graph.size;
	while (room-- > 0)
		search->distance[room] = UNREACHABLE;
	queue = &search->queue;
	queue->count = 0;
	if (net->source != NO_ROOM)
		queue->at[queue->count++] = net->source;
	at = net->origins.count;
	while (at-- > 0)
	{
		room = net->origins.at[at];
		if (!(bits_of(net, vertex_at(room, 0))->used & bit_of(0)))
			queue->at[queue->count++] = room;
	}
	if (net->sink != NO_ROOM)
		search->distance[net->sink] = net->graph.size;
	graph_breadth_first(&net->graph, search->distance, queue);
	search->work = 0;
}

void	intervals_open(t_interval_search *search, t_timed_network *net)
{
	const size_t	rooms = net->graph.size;

	ft_zero(search, sizeof(*search));
	search->net = net;
	search->buckets = (int32_t *)ft_alloc_zero(net->pool,
			(DISTANCE_WEIGHT + TURN_WEIGHT) * rooms + 1, sizeof(int32_t));
	search->distance = (int32_t *)ft_alloc(net->pool, rooms, sizeof(int32_t));
	ft_ints_reserve(net->pool, &search->queue, rooms);
	measure_distances(search);
}
