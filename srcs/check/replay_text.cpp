/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay_text.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Finds the ant and the room that a word names, and plays the move. */
static bool	play_word(t_replay *replay, const t_token *token)
{
	int32_t	room;

	if (token->kind == TOKEN_STRAY)
		return (foul(replay, ant_move(0, NO_ROOM), "%q is not a move",
				token->text));
	room = names_find(replay->colony->names, token->room);
	if (token->number < 1 || token->number > replay->colony->ants)
		return (foul(replay, ant_move(0, room),
				"%q moves an ant that is not among the %l", token->text,
				replay->colony->ants));
	if (room == NO_ROOM)
		return (foul(replay, ant_move((int32_t)token->number, room),
				"enters unknown room %q", token->room));
	return (play_move(replay, ant_move((int32_t)token->number, room)));
}

/* A room's tolls add up. */
static bool	add_toll(t_replay *replay, const t_token *token, int64_t *tolls)
{
	const int32_t	room = names_find(replay->colony->names, token->room);

	if (room == NO_ROOM || token->number < 0
		|| token->number > replay->colony->ants - tolls[room])
		return (ft_fail(replay->checker->reason, "proof: %q is not a known "
				"room with a toll from 0 to the number of ants", token->text));
	tolls[room] += token->number;
	return (true);
}

/* A toll before `#proof` is only a comment. */
static bool	play_token(t_replay *replay, const t_token *token, int64_t **tolls)
{
	if (token->kind == TOKEN_END_OF_TURN)
		return (close_turn(replay));
	if (token->kind == TOKEN_TOLL)
		return (!*tolls || add_toll(replay, token, *tolls));
	if (token->kind != TOKEN_PROOF)
		return (play_word(replay, token));
	if (!*tolls)
		*tolls = (int64_t *)ft_alloc_zero(replay->checker->pool,
				replay->colony->rooms, sizeof(int64_t));
	return (true);
}

bool	replay_text(t_replay *replay, t_move_reader *reader, int64_t **tolls)
{
	t_token	token;

	moves_next(reader, &token);
	while (token.kind != TOKEN_END && play_token(replay, &token, tolls))
		moves_next(reader, &token);
	return (token.kind == TOKEN_END);
}
