/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay_text.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Finds the ant and the room that a word names, and plays the move. */
static bool	play_word(t_replay *replay, const t_token *token)
{
	const t_nouns	*nouns = colony_nouns(replay->colony);
	t_ant_move		move;
	t_slice			name;

	move = ant_move(0, NO_ROOM);
	if (token->kind == TOKEN_STRAY)
		return (foul(replay, move, "%q is not a move such as %c1-%s "
				"(--skip-text reads past other text)", token->text,
				replay->letter, nouns->room));
	name = find_rooms(replay->colony, token->room, &move);
	if (token->number < 1 || token->number > replay->colony->ants)
		return (foul(replay, move,
				"%q moves %s that is not among the %l, numbered from 1",
				token->text, nouns->an_ant, replay->colony->ants));
	move.ant = (int32_t)token->number;
	if (move.to == NO_ROOM)
		return (foul(replay, move, "enters unknown %s %q", nouns->room, name));
	return (replay->play_move(replay, move));
}

/* A toll before `#proof` is only a comment. */
static bool	play_token(t_replay *replay, const t_token *token, t_tolls **tolls)
{
	if (token->kind == TOKEN_END_OF_TURN)
		return (replay->close_turn(replay));
	if (token->kind == TOKEN_TOLL || token->kind == TOKEN_TIMED_TOLL)
		return (!*tolls || add_toll(replay, token, *tolls));
	if (token->kind == TOKEN_IDLE)
		return (foul(replay, ant_move(0, NO_ROOM), "the output goes on for 64 "
				"MiB without a move, which is the limit"));
	if (token->kind != TOKEN_PROOF)
		return (play_word(replay, token));
	if (!*tolls)
		*tolls = (t_tolls *)ft_alloc_zero(replay->checker->pool, 1,
				sizeof(t_tolls));
	return (true);
}

bool	replay_text(t_replay *replay, t_move_reader *reader, t_tolls **tolls)
{
	t_token	token;

	moves_next(reader, &token);
	while (token.kind != TOKEN_END && play_token(replay, &token, tolls)
		&& !(replay->log->ends_run && replay->log->entries.count
			> replay->log->limit))
		moves_next(reader, &token);
	return (token.kind == TOKEN_END);
}
