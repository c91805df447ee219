/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_open.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

/* No search passes through the sink, so no distance does. */
void	intervals_open(t_interval_search *search, t_timed_network *net)
{
	const size_t	rooms = net->graph.size;
	t_ints			queue;
	size_t			room;

	ft_zero(search, sizeof(*search));
	search->net = net;
	search->buckets = (int32_t *)ft_alloc_zero(net->pool,
			(DISTANCE_WEIGHT + TURN_WEIGHT) * rooms + 1, sizeof(int32_t));
	search->distance = (int32_t *)ft_alloc(net->pool, rooms, sizeof(int32_t));
	room = rooms;
	while (room-- > 0)
		search->distance[room] = UNREACHABLE;
	search->distance[net->sink] = net->graph.size;
	search->distance[net->source] = 0;
	ft_zero(&queue, sizeof(queue));
	ft_ints_reserve(net->pool, &queue, rooms);
	queue.at[queue.count++] = net->source;
	graph_breadth_first(&net->graph, search->distance, &queue);
	ft_ints_free(net->pool, &queue);
}
