/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ants.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Records the foul of the turn being played, at the move's ant and room. */
bool	foul(t_replay *replay, t_move move, const char *format, ...)
{
	t_run	*run;
	va_list	arguments;

	run = replay->checker->run;
	run->foul_turn = run->turns + 1;
	run->foul_ant = move.ant;
	run->foul_room = move.to;
	check_fail(replay->checker, "turn %l: ", run->foul_turn);
	if (move.ant)
		ft_print(&replay->checker->verdict, "%c%d ", replay->letter, move.ant);
	va_start(arguments, format);
	ft_vprint(&replay->checker->verdict, format, &arguments);
	va_end(arguments);
	return (false);
}

t_slice	room_name(const t_replay *replay, int32_t room)
{
	return (colony_name(replay->colony, room));
}

/* Pages of ants come as they are named, so memory follows those that move. */
int32_t	*ant_entry(t_replay *replay, int64_t ant)
{
	int32_t	**page;
	size_t	at;

	page = replay->whereabouts + ant / PAGE_ANTS;
	if (!*page)
	{
		*page = (int32_t *)ft_alloc(replay->checker->pool, PAGE_ANTS,
				sizeof(int32_t));
		at = 0;
		while (at < PAGE_ANTS)
			(*page)[at++] = replay->colony->start;
	}
	return (*page + ant % PAGE_ANTS);
}

/* The lowest ant that is in the room, or that is not; there must be one. */
t_move	first_ant(t_replay *replay, int32_t room, bool is_in)
{
	t_move	move;

	move.ant = 1;
	while ((*ant_entry(replay, move.ant) == room) != is_in)
		move.ant++;
	move.from = *ant_entry(replay, move.ant);
	move.to = move.from;
	return (move);
}

bool	is_ordinary(const t_replay *replay, int32_t room)
{
	return (room != replay->colony->start && room != replay->colony->end);
}
