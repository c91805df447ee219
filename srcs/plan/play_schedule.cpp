/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_schedule.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "playback.h"

/* Takes one ant's departure off the list; the start itself if none is left. */
static int32_t	take_departure(t_turn *departures, int32_t start)
{
	int32_t	room;

	if (departures->count == 0)
		return (start);
	room = departures->moves->room;
	departures->moves->count--;
	if (departures->moves->count == 0)
	{
		departures->moves++;
		departures->count--;
	}
	return (room);
}

/* Ants that have come back into the start leave it before any new one does. */
void	play_schedule_turn(t_playback *playback)
{
	const t_schedule	*schedule = playback->plan->as.schedule;
	const int32_t		start = playback->plan->colony->start;
	t_turn				departures;
	t_group				*group;

	departures = playback->departures;
	schedule_departures(schedule, playback->turn, &departures);
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		if (group->room == start)
			group->next = take_departure(&departures, start);
		else
			group->next = schedule_next_room(schedule, playback->turn,
					group->room);
		group_move(playback, group++);
	}
	while (departures.count-- > 0)
	{
		group = group_depart(playback, departures.moves->count);
		group->next = departures.moves->room;
		group_move(playback, group);
		departures.moves++;
	}
}
