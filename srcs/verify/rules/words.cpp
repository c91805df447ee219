/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   words.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/*
** Drones may be numbered from 0. All are alike in the start, so drone 0 plays
** the part of the last, whose own number must then never come.
*/
static int32_t	ant_numbered(t_replay *replay, int64_t number)
{
	const int32_t	last = (int32_t)replay->colony->ants;

	if (number == 0 && replay->checker->may_count_from_0
		&& !replay->has_named_last)
		replay->score->ant_0 = last;
	if (number == 0)
		return (replay->score->ant_0);
	if (number < 0 || number > last || number == replay->score->ant_0)
		return (0);
	replay->has_named_last |= number == last;
	return ((int32_t)number);
}

/* Finds the ant and the rooms that a word names, and plays the move. */
bool	play_word(t_replay *replay, const t_token *token)
{
	const t_nouns	*nouns = replay->checker->nouns;
	const t_named	named = moves_find_rooms(replay->colony, token->room);
	t_ant_move		move;

	move = ant_move(ant_numbered(replay, token->number), named.from, named.to);
	if (move.ant == 0)
		return (foul(replay, move, "%q moves %s that is not among the %l, "
				"numbered from %d", token->text, nouns->an_ant,
				replay->colony->ants, !replay->score->ant_0));
	if (move.to == NO_ROOM && replay->checker->may_spell_links)
	{
		move.from = ant_position(replay, move.ant) & ~(MOVED | IN_FLIGHT);
		move.to = moves_find_link(replay->colony, token->room, move.from);
	}
	if (move.to == NO_ROOM)
		return (foul(replay, move, "enters unknown %s %q", nouns->room,
				named.unknown));
	return (play_move(replay, move));
}
