/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   reach.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The stay's ant is spare after any of its turns. The start always has one. */
void	reach_back(t_stay_search *search, int32_t room, t_stay *stay,
	int32_t parent)
{
	t_window	window;

	window = window_of(room, (int32_t)ft_max(stay->first, stay->reached + 1),
			stay->last, parent);
	if (room == search->colony->start)
		window.last = search->horizon;
	else
		stay->reached = stay->last;
	spare_add(search, window, stay, REACH_BACK);
}

/* The gap after the stay. */
static void	reach_gap(t_stay_search *search, t_window window, t_stay *stay,
	int32_t deadline)
{
	const int32_t	latest_entry = window.last;

	window.first = (int32_t)ft_max(window.first, stay->last + 1);
	window.last = (int32_t)ft_min(deadline, stay->gap_reached - 1);
	if (stay < last_stay(&search->lines, window.room))
		window.last = (int32_t)ft_min(window.last, stay[1].first - 1);
	if (window.first > ft_min(window.last, latest_entry))
		return ;
	if (window.room == search->colony->end || (window.last == search->horizon
			&& is_finish(search, window.room)))
		search->found = (int32_t)(search->intervals.size / sizeof(t_spare));
	stay->gap_reached = window.first;
	spare_add(search, window, stay, REACH_IN_GAP);
}

static void	reach_stay(t_stay_search *search, t_window window, t_stay *stay)
{
	t_window	spare;

	spare = window_of(window.room, (int32_t)ft_max(stay->first,
				stay->reached + 1), (int32_t)ft_min(window.last, stay->last)
			- 1, window.parent);
	if (stay->from == WALL || stay->last < window.first
		|| spare.last <= stay->reached)
		return ;
	stay->reached = spare.last;
	spare_add(search, spare, stay, REACH_IN_STAY)->entry = window.first;
}

void	reach_window(t_stay_search *search, t_window window)
{
	const int32_t	deadline = deadline_in(search, window.room);
	t_stay			*stay;
	int				left;

	stay = stay_at(&search->lines, window.room, window.last);
	left = STAYS_AT_ONCE;
	while (window.first <= window.last && left-- > 0)
	{
		reach_gap(search, window, stay, deadline);
		reach_stay(search, window, stay);
		window.last = stay->first - 1;
		stay -= window.last >= 0;
	}
	if (window.first <= window.last)
		spare_add(search, window, stay, REACH_UNEXAMINED);
}

/* Looks at the part of the window that is in time, and new to this search. */
void	reach_room(t_stay_search *search, t_window window)
{
	t_examined	*known;
	t_examined	all;

	window.last = (int32_t)ft_min(window.last, deadline_in(search,
				window.room));
	if (window.first > window.last || window.room == search->colony->start)
		return ;
	known = search->examined + window.room;
	all.number = search->number;
	all.passed = known->passed;
	all.first = window.first;
	all.last = window.last;
	if (known->number == all.number && all.first <= known->last + 1
		&& known->first <= all.last + 1)
	{
		if (window.first >= known->first)
			window.first = known->last + 1;
		if (window.last <= known->last)
			window.last = known->first - 1;
		all.first = (int32_t)ft_min(all.first, known->first);
		all.last = (int32_t)ft_max(all.last, known->last);
	}
	*known = all;
	if (window.first <= window.last)
		reach_window(search, window);
}
