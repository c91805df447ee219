/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   augment.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* An ant enters as late as it can, so that any waiting is done further back. */
static int32_t	fill_gap(t_stay_search *search, const t_spare *interval,
	int32_t turn)
{
	const t_spare	*parent = spare_at(search, interval->parent);
	const int32_t	entry = (int32_t)ft_min(ft_min(turn, search->horizon),
			parent->last + 1);
	t_timed_move	*arrival;

	if (interval->room != search->colony->end)
	{
		timeline_set(&search->lines, interval->room, stay_of(entry, turn,
				parent->room));
		return (entry - 1);
	}
	arrival = (t_timed_move *)ft_bytes_extend(search->pool, &search->arrivals,
			sizeof(*arrival));
	arrival->turn = entry;
	arrival->from = parent->room;
	arrival->to = interval->room;
	return (entry - 1);
}

/* The room's ant leaves after the turn, and another comes as soon as it can. */
static int32_t	take_stay_over(t_stay_search *search, const t_spare *interval,
	int32_t turn)
{
	const int32_t	entry = (int32_t)ft_max(turn + 1, interval->entry);
	t_timelines		*lines;

	lines = &search->lines;
	timeline_set(lines, interval->room, stay_of(entry, stay_at(lines,
				interval->room, entry)->last, spare_at(search,
				interval->parent)->room));
	timeline_set(lines, interval->room, stay_of(turn + 1, entry - 1, VACANT));
	return (entry - 1);
}

static int32_t	cut_stay_short(t_stay_search *search, const t_spare *interval,
	int32_t turn)
{
	if (interval->room == search->colony->start)
		return (turn);
	timeline_set(&search->lines, interval->room, stay_of(turn + 1,
			interval->last, VACANT));
	stay_unmark(stay_at(&search->lines, interval->room, turn));
	return (interval->last);
}

/*
** Goes back along the path. Each interval is told the turn after which its
** spare ant is taken, and says the same to its parent.
*/
void	augment_timelines(t_stay_search *search)
{
	const t_spare	*interval;
	int32_t			index;
	int32_t			turn;

	index = search->found;
	turn = FOR_EVER;
	if (search->colony->end != NO_ROOM)
		turn = spare_at(search, index)->first;
	while (index != NO_INTERVAL)
	{
		interval = spare_at(search, index);
		if (interval->reach == REACH_IN_GAP)
			turn = fill_gap(search, interval, turn);
		else if (interval->reach == REACH_IN_STAY)
			turn = take_stay_over(search, interval, turn);
		else
			turn = cut_stay_short(search, interval, turn);
		index = interval->parent;
	}
}
