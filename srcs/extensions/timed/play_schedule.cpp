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

#include "schedule.h"

static void	begin_itinerary(t_playback *playback, const t_itinerary *itinerary,
	int32_t ants)
{
	const t_schedule	*schedule
		= (const t_schedule *)playback->plan->schedule;
	t_group				*group;

	group = group_depart(playback, ants);
	group->move.from = schedule->rooms.at[itinerary->first];
	group->stop = itinerary->first + 1;
}

/* The itineraries take their turns in order, and come round in each period. */
static void	begin_itineraries(t_playback *playback, const t_schedule *schedule,
	t_schedule_state *state, int64_t turn)
{
	const t_itinerary	*itinerary = schedule->at;

	if (schedule->period == 0)
	{
		if (itinerary->turn == turn)
			begin_itinerary(playback, itinerary, itinerary->ants);
		return ;
	}
	if (turn % schedule->period == 0)
		state->next_itinerary = 0;
	itinerary += state->next_itinerary;
	while (itinerary < schedule->at + schedule->count && itinerary->turn == turn
		% schedule->period)
	{
		if (turn / schedule->period < itinerary->ants)
			begin_itinerary(playback, itinerary, 1);
		state->next_itinerary++;
		itinerary++;
	}
}

static void	play_schedule(t_playback *playback)
{
	const t_schedule	*schedule
		= (const t_schedule *)playback->plan->schedule;
	t_schedule_state	*state;
	t_group				*group;

	state = (t_schedule_state *)playback->state;
	begin_itineraries(playback, schedule, state, playback->turn - 1);
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		group->move.to = schedule->rooms.at[group->stop++];
		if (!state->rooms)
			group_move(playback, group);
		group++;
	}
	if (state->rooms)
		groups_move_in_queues(playback, state->rooms);
}

/*
** Ants go back into the start only once a wall has cleared it, so they never
** outnumber the rooms, though as many again may be leaving it.
*/
static size_t	open_schedule(t_playback *playback)
{
	const t_plan		*plan = playback->plan;
	t_schedule_state	*state;

	state = (t_schedule_state *)ft_alloc_zero(plan->pool, 1, sizeof(*state));
	playback->state = state;
	if (plan->goal.fewest_moves)
		state->rooms = (t_queue_place *)ft_alloc_zero(plan->pool,
				plan->colony->rooms, sizeof(t_queue_place));
	return (2 * (size_t)plan->colony->rooms);
}

void	plan_use_schedule(t_plan *plan, const t_schedule *schedule)
{
	static const t_player	player = {open_schedule, play_schedule};

	plan->player = &player;
	plan->schedule = schedule;
}
