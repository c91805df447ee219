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

/*
** The room that the text names, as `to`. In Fly-in `a-b` names a link, and
** `from` is then set too. Returns the name that is unknown, if one is.
*/
static t_slice	find_rooms(const t_colony *colony, t_slice text,
	t_ant_move *move)
{
	t_slice	first;

	first = ft_take(text, 0);
	if (colony->flyin && ft_find(text, '-') < text.size)
	{
		first = ft_take(text, ft_find(text, '-'));
		text = ft_drop(text, first.size + 1);
		move->from = names_find(colony->names, first);
		if (move->from == NO_ROOM)
			return (first);
	}
	move->to = names_find(colony->names, text);
	return (text);
}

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

/* A resource's tolls add up. */
static bool	add_toll(t_replay *replay, const t_token *token, int64_t *tolls)
{
	const t_nouns	*nouns = colony_nouns(replay->colony);
	t_ant_move		named;
	int32_t			resource;

	named = ant_move(0, NO_ROOM);
	find_rooms(replay->colony, token->room, &named);
	resource = named.to;
	if (named.from != NO_ROOM && named.to != NO_ROOM)
		resource = link_resource(replay->colony, named.from, named.to);
	if (resource < 0 || token->number < 0
		|| token->number > replay->colony->ants - tolls[resource])
		return (ft_fail(replay->checker->reason, "proof: %q is not a known %s "
				"with a toll from 0 to the number of %ss", token->text,
				nouns->resource, nouns->ant));
	tolls[resource] += token->number;
	return (true);
}

/* A toll before `#proof` is only a comment. */
static bool	play_token(t_replay *replay, const t_token *token, int64_t **tolls)
{
	if (token->kind == TOKEN_END_OF_TURN)
		return (replay->close_turn(replay));
	if (token->kind == TOKEN_TOLL)
		return (!*tolls || add_toll(replay, token, *tolls));
	if (token->kind != TOKEN_PROOF)
		return (play_word(replay, token));
	if (!*tolls)
		*tolls = (int64_t *)ft_alloc_zero(replay->checker->pool,
				colony_resources(replay->colony), sizeof(int64_t));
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
