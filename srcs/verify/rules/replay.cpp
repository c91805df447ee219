/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

t_replay	*replay_new(const t_checker *checker, t_score *score, t_log *log)
{
	const t_colony	*colony = checker->colony;
	t_pool			*pool;
	t_replay		*replay;

	pool = checker->pool;
	replay = (t_replay *)ft_alloc_zero(pool, 1, sizeof(t_replay));
	replay->checker = checker;
	replay->colony = colony;
	replay->log = log;
	replay->score = score;
	replay->positions = (int32_t **)ft_alloc_zero(pool,
			colony->ants / PAGE_ANTS + 1, sizeof(int32_t *));
	replay->room_loads = (int32_t *)ft_alloc_zero(pool, colony->rooms,
			sizeof(int32_t));
	replay->tunnel_loads = (int32_t *)ft_alloc_zero(pool,
			checker->graph.first[colony->rooms], sizeof(int32_t));
	replay->logged_loads = (int32_t *)ft_alloc_zero(pool,
			colony->is_directed * colony->tunnels.count / 2, sizeof(int32_t));
	replay->is_watched = (bool *)ft_alloc_zero(pool, colony->rooms, 1);
	place_ants(replay);
	return (replay);
}

/* The turn's ants and rooms must be among the colony's. */
bool	replay_turn(t_replay *replay, t_turn turn)
{
	const t_move	*move;
	t_ant_move		one;
	int32_t			done;

	move = turn.moves;
	while (move < turn.moves + turn.count)
	{
		done = 0;
		while (done < move->count)
		{
			one = ant_move(move->ant + done++, NO_ROOM, move->to);
			if (move->turns_left > 0)
				one.from = move->from;
			if (!play_move(replay, one))
				return (false);
		}
		move++;
	}
	return (close_turn(replay));
}

void	replay_loads(t_replay *replay, t_turn turn)
{
	const t_move	*move;

	while (turn.count-- > 0)
	{
		move = turn.moves + turn.count;
		replay->score->moves += move->count;
		if (!move->was_under_way)
			load_tunnel(replay, tunnel_slot(replay,
					ant_move(0, move->from, move->to)), move->count);
	}
	replay->score->turns++;
	log_turn(replay);
	clear_tunnels(replay);
}

bool	replay_token(t_replay *replay, const t_token *token)
{
	const t_checker	*checker = replay->checker;

	if (token->kind == TOKEN_MOVE)
		return (play_word(replay, token));
	if (token->kind == TOKEN_END_OF_TURN)
		return (close_turn(replay));
	if (token->kind == TOKEN_IDLE)
		return (foul(replay, ant_move(0, NO_ROOM, NO_ROOM), "the output goes "
				"on for 64 MiB without a move, which is the limit"));
	foul(replay, ant_move(0, NO_ROOM, NO_ROOM), "%q is not a move such as "
		"%c1-%s", token->text, checker->ant_letter, checker->nouns->room);
	checker->error->kind = ERROR_STRAY_TEXT;
	return (false);
}
