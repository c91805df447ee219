/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timeline_set.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "timelines.h"

/* The most that one change adds: it may cut a stay in three. */
#define MOST_NEW_STAYS 2

static void	make_space(t_timelines *lines, t_timeline *line)
{
	const size_t	begin = lines->stays.size / sizeof(t_stay);
	t_stay			*moved;

	if (line->count + MOST_NEW_STAYS <= line->capacity)
		return ;
	line->capacity = 2 * line->count + MOST_NEW_STAYS;
	moved = (t_stay *)ft_bytes_extend(lines->pool, &lines->stays, line->capacity
			* sizeof(t_stay));
	ft_copy(moved, (t_stay *)lines->stays.data + line->begin,
		line->count * sizeof(t_stay));
	line->begin = begin;
}

/* Puts so many stays in the place of one. */
static void	replace(t_stay *old, t_stay *last, const t_stay *parts, int count)
{
	if (count == 0)
	{
		while (old++ < last)
			old[-1] = *old;
		return ;
	}
	while (count > 1 && last > old)
	{
		last[count - 1] = *last;
		last--;
	}
	while (count-- > 0)
		old[count] = parts[count];
}

/* What is changed loses its marks, and so does the gap before it. */
void	timeline_set(t_timelines *lines, int32_t room, t_stay stay)
{
	t_timeline	*line;
	t_stay		*old;
	t_stay		parts[1 + MOST_NEW_STAYS];
	int			count;

	if (stay.first > stay.last)
		return ;
	line = (t_timeline *)lines->rooms.data + room;
	make_space(lines, line);
	old = stay_at(lines, room, stay.first);
	count = 0;
	if (old->first < stay.first)
		parts[count++] = stay_of(old->first, (int32_t)ft_min(old->last,
					stay.first - 1), old->from);
	else
		old[-1].gap_reached = INT32_MAX;
	if (stay.from != VACANT)
		parts[count++] = stay;
	if (old->last > stay.last)
		parts[count++] = stay_of(stay.last + 1, old->last, room);
	replace(old, last_stay(lines, room), parts, count);
	line->count += count - 1;
}
