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

#include "time_expanded.h"

/* How many ants go from the start, a turn earlier, into the cell. */
int32_t	flow_from_start(const t_schedule *schedule, int32_t cell)
{
	if (colony_is_terminal(schedule->colony, cell % schedule->graph.size))
		return (schedule->next[cell]);
	return ((schedule->marks[cell] & MARK_FROM_START) != 0);
}

/* One ant more, or one fewer, goes from the start into the cell. */
void	add_flow_from_start(t_schedule *schedule, int32_t cell, int32_t ants)
{
	if (colony_is_terminal(schedule->colony, cell % schedule->graph.size))
		schedule->next[cell] += ants;
	else
		schedule->marks[cell] ^= MARK_FROM_START;
}

/*
** A flow lets two ants swap through a tunnel; the rules do not. Ants are alike,
** so both wait instead. Returns whether the cell's ant still moves.
*/
static bool	undo_swap(t_schedule *schedule, int32_t layer, int32_t room)
{
	const int32_t	later = layer + schedule->graph.size;
	const int32_t	to = schedule->next[layer + room];

	if (colony_is_terminal(schedule->colony, room) || to == NO_ROOM
		|| to == room)
		return (false);
	if (to == schedule->colony->start && flow_from_start(schedule,
			later + room))
	{
		add_flow_from_start(schedule, later + room, -1);
		add_flow_from_start(schedule, later + to, 1);
	}
	else if (!colony_is_terminal(schedule->colony, to)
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
			schedule->moves += undo_swap(schedule, layer, room);
			if (room != schedule->colony->start)
				schedule->moves += flow_from_start(schedule,
						layer + rooms + room);
			room++;
		}
		layer += rooms;
	}
}
