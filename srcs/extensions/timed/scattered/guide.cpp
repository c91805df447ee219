/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   guide.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* A room is busy once ants enter it in all turns but one in so many. */
#define TURNS_A_FREE_TURN 4
#define LEAST_BUSY_STAYS 4

/* Gives each room that is UNREACHABLE its distance to a free finish. */
static void	measure_from_finishes(t_stay_search *search, int32_t *distances)
{
	const t_colony	*colony = search->colony;
	t_ints			*queue;
	size_t			at;

	queue = &search->queue;
	queue->count = 0;
	if (colony->end != NO_ROOM)
		queue->at[queue->count++] = colony->end;
	at = colony->goals.count;
	while (at-- > 0)
	{
		if (last_stay(&search->lines, colony->goals.at[at])->last != FOR_EVER)
			queue->at[queue->count++] = colony->goals.at[at];
	}
	graph_breadth_first(&search->timed->graph, distances, queue);
}

static bool	is_busy(const t_stay_search *search, int32_t room)
{
	const int64_t	stays = last_stay(&search->lines, room)
		- first_stay(&search->lines, room);

	return (stays >= LEAST_BUSY_STAYS
		&& stays >= search->horizon - search->horizon / TURNS_A_FREE_TURN);
}

/*
** A short cut that is full, such as a hub, would draw every search to itself.
** So the guide goes round busy rooms, and a room with no way round comes last.
** A busy room starts at distance 0, so the measuring does not enter it.
*/
static void	avoid_busy_rooms(t_stay_search *search)
{
	int32_t	*detours;
	int32_t	room;

	detours = (int32_t *)ft_alloc_zero(search->pool, search->colony->rooms,
			sizeof(int32_t));
	room = search->colony->rooms;
	while (room-- > 0)
	{
		if (!is_busy(search, room))
			detours[room] = UNREACHABLE;
	}
	measure_from_finishes(search, detours);
	room = search->colony->rooms;
	while (room-- > 0)
	{
		if (detours[room] != UNREACHABLE && !is_busy(search, room))
			search->guide[room] = detours[room];
		else if (search->guide[room] != UNREACHABLE)
			search->guide[room] += search->width;
	}
	ft_free(search->pool, detours);
}

/* Distances go stale as goals fill. They only guide, so that is safe. */
void	guide_measure(t_stay_search *search)
{
	bool	has_busy_room;
	int32_t	room;

	has_busy_room = false;
	room = search->colony->rooms;
	while (room-- > 0)
	{
		search->guide[room] = UNREACHABLE;
		has_busy_room |= is_busy(search, room);
	}
	measure_from_finishes(search, search->guide);
	if (has_busy_room)
		avoid_busy_rooms(search);
	search->guide_age = 0;
}
