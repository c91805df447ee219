/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search_open.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* From one of the finishes, so it is at least half the true width. */
static int32_t	measure_width(const t_stay_search *search)
{
	int32_t	*distances;
	int32_t	room;
	int32_t	width;

	distances = graph_distances(&search->timed->graph, search->pool,
			search->queue.at[0]);
	width = 0;
	room = search->colony->rooms;
	while (room-- > 0)
	{
		if (distances[room] != UNREACHABLE && distances[room] > width)
			width = distances[room];
	}
	ft_free(search->pool, distances);
	return (width);
}

void	stay_search_open(t_stay_search *search, const t_timed_colony *timed)
{
	const size_t	rooms = timed->colony->rooms;
	t_pool			*pool;

	pool = timed->plan->pool;
	ft_zero(search, sizeof(*search));
	search->pool = pool;
	search->timed = timed;
	search->colony = timed->colony;
	timelines_open(&search->lines, pool, timed->colony);
	search->nearest = (int32_t *)ft_alloc(pool, rooms, sizeof(int32_t));
	search->guide = (int32_t *)ft_alloc(pool, rooms, sizeof(int32_t));
	ft_ints_reserve(pool, &search->queue, rooms);
	guide_measure(search);
	ft_copy(search->nearest, search->guide, rooms * sizeof(int32_t));
	search->width = measure_width(search);
	search->buckets = (int32_t *)ft_alloc(pool, rooms + 1,
			(DISTANCE_WEIGHT + TURN_WEIGHT) * sizeof(int32_t));
	ft_fill(search->buckets, NO_INTERVAL, (rooms + 1) * (DISTANCE_WEIGHT
			+ TURN_WEIGHT) * sizeof(int32_t));
	search->examined = (t_examined *)ft_alloc_zero(pool, rooms,
			sizeof(t_examined));
	search->is_marked = (bool *)ft_alloc_zero(pool, rooms, sizeof(bool));
}

void	search_set_horizon(t_stay_search *search, int32_t horizon)
{
	search->horizon = horizon;
	search->work = 0;
	timelines_add_walls(&search->lines, search->colony, horizon);
	if (search->guide_age > 0 && search->colony->end == NO_ROOM)
		guide_measure(search);
}
