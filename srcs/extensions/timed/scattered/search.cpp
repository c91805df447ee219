/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The end is looked at first, since a room beside it may have many tunnels. */
static void	reach_neighbours(t_stay_search *search, t_window window,
	int32_t room)
{
	const t_graph	*graph = &search->timed->graph;
	const int32_t	degree = graph->first[room + 1] - graph->first[room];
	int32_t			left;
	int32_t			at;

	window.room = search->colony->end;
	if (window.room != NO_ROOM && search->nearest[room] == 1)
		reach_room(search, window);
	at = search->examined[room].passed;
	left = degree;
	while (left-- > 0 && search->found == NO_INTERVAL)
	{
		window.room = graph->to[graph->first[room] + at++];
		reach_room(search, window);
		if (at == degree)
			at = 0;
	}
	search->examined[room].passed = at;
}

static void	expand(t_stay_search *search, int32_t index)
{
	const t_spare	*interval = spare_at(search, index);
	const t_stay	*stay = interval->stay;
	const t_window	spare = window_of(interval->room, interval->first,
			interval->last, interval->parent);
	t_stay			*before;

	if (interval->reach == REACH_UNEXAMINED)
	{
		reach_window(search, spare);
		return ;
	}
	if (interval->reach != REACH_IN_GAP && spare.first == stay->first
		&& stay->from >= 0 && stay->from != search->colony->start)
	{
		before = stay_at(&search->lines, stay->from, stay->first - 1);
		if (before->reached < before->last)
			reach_back(search, stay->from, before, index);
	}
	if (spare.first > spare.last)
		return ;
	reach_room(search, window_of(spare.room, spare.last + 1, spare.last + 1,
			index));
	reach_neighbours(search, window_of(NO_ROOM, spare.first + 1,
			spare.last + 1, index), spare.room);
}

static bool	is_worth_going_on(t_stay_search *search)
{
	if (search->colony->end != NO_ROOM && ++search->waste
		> (int64_t)search->colony->rooms * (WASTE_A_ROOM + search->horizon
			/ VERTICES_AN_INTERVAL))
		search->has_given_up = true;
	return (!search->has_given_up);
}

/* What is still waiting when it succeeds was not tried, and loses its marks. */
bool	search_from(t_stay_search *search, int32_t origin)
{
	t_stay	*home;
	int32_t	index;

	search->number++;
	search->intervals.size = 0;
	search->lowest_bucket = INT32_MAX;
	search->highest_bucket = 0;
	search->found = NO_INTERVAL;
	home = first_stay(&search->lines, origin);
	stay_unmark(home);
	reach_back(search, origin, home, NO_INTERVAL);
	index = spare_take(search);
	while (index != NO_INTERVAL)
	{
		if (search->found == NO_INTERVAL && is_worth_going_on(search))
			expand(search, index);
		else
			spare_unmark(spare_at(search, index));
		index = spare_take(search);
	}
	return (search->found != NO_INTERVAL);
}
