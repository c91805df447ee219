/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   intervals.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

t_spare	*spare_at(const t_stay_search *search, int32_t index)
{
	return ((t_spare *)search->intervals.data + index);
}

/* It waits in the bucket of its priority, where the last in is first out. */
static void	enqueue(t_stay_search *search, t_spare *interval)
{
	const int32_t	rooms = search->colony->rooms;
	int32_t			bucket;

	bucket = DISTANCE_WEIGHT * (int32_t)ft_min(search->guide[interval->room],
			rooms) + (interval->reach == REACH_UNEXAMINED);
	if (is_spent_in_queues(search))
		bucket += (int32_t)ft_min(interval->moves, rooms);
	else
		bucket += TURN_WEIGHT * interval->first;
	interval->below = search->buckets[bucket];
	search->buckets[bucket] = (int32_t)(interval - spare_at(search, 0));
	search->lowest_bucket = (int32_t)ft_min(search->lowest_bucket, bucket);
	search->highest_bucket = (int32_t)ft_max(search->highest_bucket, bucket);
}

t_spare	*spare_add(t_stay_search *search, t_window window, t_stay *stay,
	t_reach reach)
{
	t_spare	*interval;

	interval = (t_spare *)ft_bytes_extend(search->pool, &search->intervals,
			sizeof(t_spare));
	interval->stay = stay;
	interval->reach = reach;
	interval->room = window.room;
	interval->first = window.first;
	interval->last = window.last;
	interval->entry = window.first;
	interval->moves = reach != REACH_BACK;
	interval->parent = window.parent;
	if (window.parent != NO_INTERVAL)
		interval->moves += spare_at(search, window.parent)->moves;
	enqueue(search, interval);
	if (!search->is_marked[window.room])
		ft_ints_push(search->pool, &search->marked_rooms, window.room);
	search->is_marked[window.room] = true;
	return (interval);
}

/* NO_INTERVAL where none waits. */
int32_t	spare_take(t_stay_search *search)
{
	int32_t	index;

	while (search->lowest_bucket <= search->highest_bucket)
	{
		index = search->buckets[search->lowest_bucket];
		if (index != NO_INTERVAL)
		{
			search->buckets[search->lowest_bucket] = spare_at(search,
					index)->below;
			return (index);
		}
		search->lowest_bucket++;
	}
	return (NO_INTERVAL);
}
