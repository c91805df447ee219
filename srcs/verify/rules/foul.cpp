/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   foul.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

t_ant_move	ant_move(int32_t ant, int32_t from, int32_t to)
{
	t_ant_move	move;

	move.ant = ant;
	move.from = from;
	move.to = to;
	return (move);
}

int32_t	ant_label(const t_score *score, int32_t ant)
{
	if (ant == score->ant_0)
		return (0);
	return (ant);
}

t_slice	room_name(const t_replay *replay, int32_t room)
{
	return (colony_name(replay->colony, room));
}

/* Records the foul of the turn being played, at the move's ant and room. */
bool	foul(t_replay *replay, t_ant_move move, const char *format, ...)
{
	t_error	*error;
	va_list	arguments;

	error = replay->checker->error;
	replay->score->foul.turn = replay->score->turns + 1;
	replay->score->foul.ant = move.ant;
	replay->score->foul.room = move.to;
	error_set(error, ERROR_INVALID, "turn %l: ", replay->score->foul.turn);
	if (move.ant)
		ft_print(&error->words, "%c%d ", replay->checker->ant_letter,
			ant_label(replay->score, move.ant));
	va_start(arguments, format);
	ft_vprint(&error->words, format, &arguments);
	va_end(arguments);
	return (false);
}
