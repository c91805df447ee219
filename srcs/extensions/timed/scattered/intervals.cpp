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

/*
** It waits in the bucket of its priority, where the last to come is the first.
*/
void	spare_add(t_stay_search *search, t_spare interval)
{
	const int32_t	rooms = search->colony->rooms;
	int32_t			bucket;

	if (interval.parent != NO_INTERVAL)
		interval.moves += spare_at(search, interval.parent)->moves;
	bucket = DISTANCE_WEIGHT * (int32_t)ft_min(search->guide[interval.room],
			rooms) + (interval.reach == REACH_UNEXAMINED);
	if (search->horizon > search->width)
		bucket += (int32_t)ft_min(interval.moves, rooms);
	else
		bucket += TURN_WEIGHT * interval.first;
	interval.below = search->buckets[bucket];
	search->buckets[bucket] = (int32_t)(search->intervals.size
			/ sizeof(interval));
	*(t_spare *)ft_bytes_extend(search->pool, &search->intervals,
		sizeof(interval)) = interval;
	search->lowest_bucket = (int32_t)ft_min(search->lowest_bucket, bucket);
	search->highest_bucket = (int32_t)ft_max(search->highest_bucket, bucket);
	if (!search->is_marked[interval.room])
		ft_ints_push(search->pool, &search->marked_rooms, interval.room);
	search->is_marked[interval.room] = true;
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

void	spare_unmark(const t_spare *interval)
{
	if (interval->reach == REACH_IN_GAP)
		interval->stay->gap_reached = INT32_MAX;
	else if (interval->reach != REACH_UNEXAMINED)
		interval->stay->reached = interval->stay->first - 2;
}

void	marks_clear(t_stay_search *search)
{
	int32_t	room;
	t_stay	*stay;

	while (search->marked_rooms.count > 0)
	{
		room = search->marked_rooms.at[--search->marked_rooms.count];
		search->is_marked[room] = false;
		stay = first_stay(&search->lines, room);
		while (stay <= last_stay(&search->lines, room))
			stay_unmark(stay++);
	}
	search->has_old_marks = false;
}
