/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_schedule.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/plan/playback.h"

static void	begin_itinerary(t_playback *playback, const t_itinerary *itinerary,
	int32_t ants)
{
	t_group	*group;

	group = group_depart(playback, ants);
	group->room = playback->plan->as.schedule->rooms.at[itinerary->first];
	group->stop = itinerary->first + 1;
}

/* The itineraries take their turns in order, and come round in each period. */
static void	begin_itineraries(t_playback *playback, const t_schedule *schedule,
	int64_t turn)
{
	const t_itinerary	*itinerary = schedule->at;

	if (schedule->period == 0)
	{
		if (itinerary->turn == turn)
			begin_itinerary(playback, itinerary, itinerary->ants);
		return ;
	}
	if (turn % schedule->period == 0)
		playback->next_itinerary = 0;
	itinerary += playback->next_itinerary;
	while (itinerary < schedule->at + schedule->count && itinerary->turn == turn
		% schedule->period)
	{
		if (turn / schedule->period < itinerary->ants)
			begin_itinerary(playback, itinerary, 1);
		playback->next_itinerary++;
		itinerary++;
	}
}

void	play_schedule_turn(t_playback *playback)
{
	const t_schedule	*schedule = playback->plan->as.schedule;
	t_group				*group;

	begin_itineraries(playback, schedule, playback->turn - 1);
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		group->next = schedule->rooms.at[group->stop++];
		if (!playback->plan->frees_first)
			group_move(playback, group);
		group++;
	}
	if (playback->plan->frees_first)
		groups_move_in_queues(playback);
}
