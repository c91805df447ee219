/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "unrolled.h"

static bool	is_door(const t_colony *colony, int32_t room)
{
	return (room == colony->start || room == colony->end);
}

int32_t	schedule_fed(const t_schedule *schedule, int32_t cell)
{
	if (is_door(schedule->colony, cell % schedule->graph.size))
		return (schedule->next[cell]);
	return ((schedule->marks[cell] & MARK_FED) != 0);
}

/* One ant more, or one fewer, goes from the start into the cell. */
void	schedule_feed(t_schedule *schedule, int32_t cell, int32_t ants)
{
	if (is_door(schedule->colony, cell % schedule->graph.size))
		schedule->next[cell] += ants;
	else
		schedule->marks[cell] ^= MARK_FED;
}

/*
** A flow lets two ants swap through a tunnel; the rules do not. Ants are alike,
** so both wait instead. Returns whether the cell's ant still moves.
*/
static bool	untangle(t_schedule *schedule, int32_t layer, int32_t room)
{
	const int32_t	later = layer + schedule->graph.size;
	const int32_t	to = schedule->next[layer + room];

	if (is_door(schedule->colony, room) || to == NO_ROOM || to == room)
		return (false);
	if (to == schedule->colony->start && schedule_fed(schedule, later + room))
	{
		schedule_feed(schedule, later + room, -1);
		schedule_feed(schedule, later + to, 1);
	}
	else if (!is_door(schedule->colony, to)
		&& schedule->next[layer + to] == room)
		schedule->next[layer + to] = to;
	else
		return (true);
	schedule->next[layer + room] = room;
	return (false);
}

/* Makes the flow legal, and counts its moves. */
void	schedule_finish(t_schedule *schedule)
{
	const int32_t	rooms = schedule->graph.size;
	int32_t			layer;
	int32_t			room;

	layer = 0;
	while (layer < schedule->turns * rooms)
	{
		room = 0;
		while (room < rooms)
		{
			schedule->moves += untangle(schedule, layer, room);
			if (room != schedule->colony->start)
				schedule->moves += schedule_fed(schedule, layer + rooms + room);
			room++;
		}
		layer += rooms;
	}
}
