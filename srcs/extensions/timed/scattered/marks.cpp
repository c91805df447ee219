/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marks.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 03:28:26 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 03:28:26 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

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
