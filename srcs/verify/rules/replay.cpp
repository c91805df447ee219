/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static void	place_ants(t_replay *replay, t_pool *pool)
{
	const t_ints	*placed = &replay->colony->placed;
	size_t			at;

	replay->in_start = replay->colony->ants - (int64_t)placed->count;
	at = 0;
	while (at < placed->count)
	{
		replay->rooms[placed->at[at]].holder = (int32_t)at + 1;
		if (colony_changes(replay->colony))
			ft_ints_push(pool, &replay->inside, placed->at[at]);
		at++;
	}
}

static void	choose_rules(t_replay *replay, t_pool *pool)
{
	const t_colony	*colony = replay->colony;

	if (colony->flyin)
	{
		replay->play_move = play_drone_move;
		replay->close_turn = close_drone_turn;
		replay->loads = (int32_t *)ft_alloc_zero(pool, colony_resources(colony),
				sizeof(int32_t));
		replay->loads[colony->start] = (int32_t)colony->ants;
		return ;
	}
	replay->play_move = play_ant_move;
	replay->close_turn = close_ant_turn;
	replay->rooms = (t_occupancy *)ft_alloc_zero(pool, colony->rooms,
			sizeof(t_occupancy));
	place_ants(replay, pool);
}

t_replay	*replay_new(const t_checker *checker, char ant_letter, t_log *log)
{
	const t_colony	*colony = checker->colony;
	t_replay		*replay;

	replay = (t_replay *)ft_alloc_zero(checker->pool, 1, sizeof(t_replay));
	replay->checker = checker;
	replay->colony = colony;
	replay->letter = ant_letter;
	replay->log = log;
	replay->score.foul.room = NO_ROOM;
	replay->positions = (int32_t **)ft_alloc_zero(checker->pool,
			colony->ants / PAGE_ANTS + 1, sizeof(int32_t *));
	choose_rules(replay, checker->pool);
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
			one = ant_move(move->ant + done++, move->room);
			one.from = move->takeoff;
			if (!replay->play_move(replay, one))
				return (false);
		}
		move++;
	}
	return (replay->close_turn(replay));
}

t_score	replay_score(const t_replay *replay)
{
	return (replay->score);
}
