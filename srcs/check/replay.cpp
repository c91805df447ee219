/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* A toll before `#proof` is only a comment. A room's tolls add up. */
static bool	add_toll(t_replay *replay, const t_token *token)
{
	int64_t	*tolls;
	int32_t	room;

	tolls = replay->checker->run->tolls;
	if (!tolls)
		return (true);
	room = names_find(&replay->colony->names, token->room);
	if (room == NO_ROOM || token->number < 0
		|| token->number > replay->colony->ants - tolls[room])
		return (check_fail(replay->checker, "proof: %q is not a known room "
				"with a toll from 0 to the number of ants", token->text));
	tolls[room] += token->number;
	return (true);
}

static bool	play(t_replay *replay, const t_token *token)
{
	t_run	*run;

	run = replay->checker->run;
	if (token->kind == TOKEN_END_OF_TURN)
		return (close_turn(replay));
	if (token->kind == TOKEN_TOLL)
		return (add_toll(replay, token));
	if (token->kind != TOKEN_PROOF)
		return (play_move(replay, token));
	if (!run->tolls)
		run->tolls = (int64_t *)ft_alloc_zero(replay->checker->pool,
				replay->colony->names.count, sizeof(int64_t));
	return (true);
}

static bool	finish(t_replay *replay)
{
	t_run	*run;
	t_move	left;

	run = replay->checker->run;
	if (replay->in_end < replay->colony->ants)
	{
		left = first_ant(replay, replay->colony->end, false);
		run->foul_turn = run->turns + 1;
		run->foul_ant = left.ant;
		run->foul_room = left.to;
		return (check_fail(replay->checker, "turn %l: %c%d is left behind in "
				"%q; %l of %l ants reached the end", run->turns, replay->letter,
				left.ant, room_name(replay, left.to), replay->in_end,
				replay->colony->ants));
	}
	run->proved = run->tolls
		&& check_proof(replay->checker, run->tolls, run->turns);
	return (run->proved || !run->tolls);
}

bool	check_moves(t_checker *checker, t_move_reader *reader)
{
	const t_colony	*colony = checker->colony;
	t_replay		replay;
	t_token			token;

	ft_zero(&replay, sizeof(replay));
	replay.checker = checker;
	replay.colony = colony;
	replay.letter = reader->ant_letter;
	replay.in_start = colony->ants;
	replay.whereabouts = (int32_t **)ft_alloc_zero(checker->pool,
			colony->ants / PAGE_ANTS + 1, sizeof(int32_t *));
	replay.berths = (t_berth *)ft_alloc_zero(checker->pool, colony->names.count,
			sizeof(t_berth));
	moves_next(reader, &token);
	while (token.kind != TOKEN_END && play(&replay, &token))
		moves_next(reader, &token);
	if (checker->run->log_limit > 0
		&& checker->run->log.count <= checker->run->log_limit)
		checker->run->log.count = 2 * checker->run->moves + checker->run->turns;
	return (token.kind == TOKEN_END && finish(&replay));
}
