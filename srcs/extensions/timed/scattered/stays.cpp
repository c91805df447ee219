/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   stays.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "timelines.h"

t_stay	stay_of(int32_t first, int32_t last, int32_t from)
{
	t_stay	stay;

	stay.first = first;
	stay.last = last;
	stay.from = from;
	stay_unmark(&stay);
	return (stay);
}

/* A `reached` of first - 1 would say that the stay before it is reached. */
void	stay_unmark(t_stay *stay)
{
	stay->reached = stay->first - 2;
	stay->gap_reached = INT32_MAX;
}

t_stay	*first_stay(const t_timelines *lines, int32_t room)
{
	return ((t_stay *)lines->stays.data
		+ ((const t_timeline *)lines->rooms.data)[room].begin);
}

t_stay	*last_stay(const t_timelines *lines, int32_t room)
{
	return (first_stay(lines, room)
		+ ((const t_timeline *)lines->rooms.data)[room].count - 1);
}

t_stay	*stay_at(const t_timelines *lines, int32_t room, int32_t turn)
{
	t_stay	*low;
	t_stay	*high;
	t_stay	*middle;

	low = first_stay(lines, room);
	high = last_stay(lines, room);
	if (high->first <= turn)
		return (high);
	while (high - low > 1)
	{
		middle = low + (high - low) / 2;
		if (middle->first <= turn)
			low = middle;
		else
			high = middle;
	}
	return (low);
}
