/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   foul.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* A move as it is written, which does not say where it comes from. */
t_ant_move	ant_move(int32_t ant, int32_t to)
{
	t_ant_move	move;

	move.ant = ant;
	move.from = NO_ROOM;
	move.to = to;
	return (move);
}

t_slice	room_name(const t_replay *replay, int32_t room)
{
	return (colony_name(replay->colony, room));
}

/* Records the foul of the turn being played, at the move's ant and room. */
bool	foul(t_replay *replay, t_ant_move move, const char *format, ...)
{
	t_writer	*reason;
	va_list		arguments;

	reason = replay->checker->reason;
	replay->score.foul.turn = replay->score.turns + 1;
	replay->score.foul.ant = move.ant;
	replay->score.foul.room = move.to;
	ft_print(reason, "turn %l: ", replay->score.foul.turn);
	if (move.ant)
		ft_print(reason, "%c%d ", replay->letter, move.ant);
	va_start(arguments, format);
	ft_vprint(reason, format, &arguments);
	va_end(arguments);
	return (false);
}
