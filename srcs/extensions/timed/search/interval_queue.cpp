/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_queue.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

t_interval	*interval_at(const t_interval_search *search, int32_t index)
{
	return (((t_interval **)search->pages.data)[(uint32_t)index
		/ PAGE_INTERVALS] + (uint32_t)index % PAGE_INTERVALS);
}

static void	enqueue(t_interval_search *search, t_interval *interval)
{
	const int32_t	rooms = search->net->graph.size;
	int32_t			bucket;

	bucket = (int32_t)(DISTANCE_WEIGHT
			* ft_min(search->distance[interval->room], rooms) + TURN_WEIGHT
			* ft_min(search->net->horizon - interval->last, rooms));
	interval->below = search->buckets[bucket];
	search->buckets[bucket] = search->count;
	search->lowest_bucket = (int32_t)ft_min(search->lowest_bucket, bucket);
	search->highest_bucket = (int32_t)ft_max(search->highest_bucket, bucket);
}

/* An ant that has finished leaves no vertex in want, so that is a dead end. */
void	interval_add(t_interval_search *search, t_vertex first, int32_t last,
	int32_t diverted)
{
	const t_timed_network	*net = search->net;
	t_interval				*interval;

	if ((size_t)search->count == search->pages.size / sizeof(t_interval *)
		* PAGE_INTERVALS)
	{
		interval = (t_interval *)ft_alloc(net->pool, PAGE_INTERVALS,
				sizeof(t_interval));
		*(t_interval **)ft_bytes_extend(net->pool, &search->pages,
			sizeof(t_interval *)) = interval;
	}
	interval = interval_at(search, search->count++);
	interval->room = first.room;
	interval->first = first.turn;
	interval->last = last;
	interval->diverted = diverted;
	interval->parent = search->current;
	if (first.room == FINISHED)
		return ;
	if (first.turn == 0 || (first.room == net->source
			&& last < net->source_walled_at))
		search->found = search->count - 1;
	else
		enqueue(search, interval);
}

/* Makes the most promising interval the current one; false if none is left. */
bool	interval_take(t_interval_search *search)
{
	while (search->lowest_bucket <= search->highest_bucket
		&& !search->buckets[search->lowest_bucket])
		search->lowest_bucket++;
	if (search->lowest_bucket > search->highest_bucket)
		return (false);
	search->current = search->buckets[search->lowest_bucket] - 1;
	search->buckets[search->lowest_bucket] = interval_at(search,
			search->current)->below;
	return (true);
}
