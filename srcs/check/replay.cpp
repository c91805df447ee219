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
	replay->in_start = colony->ants;
	replay->positions = (int32_t **)ft_alloc_zero(checker->pool,
			colony->ants / PAGE_ANTS + 1, sizeof(int32_t *));
	replay->rooms = (t_occupancy *)ft_alloc_zero(checker->pool, colony->rooms,
			sizeof(t_occupancy));
	return (replay);
}

/* The turn's ants and rooms must be among the colony's. */
bool	replay_turn(t_replay *replay, t_turn turn)
{
	const t_move	*move;
	int32_t			done;

	move = turn.moves;
	while (move < turn.moves + turn.count)
	{
		done = 0;
		while (done < move->count)
		{
			if (!play_move(replay, ant_move(move->ant + done, move->room)))
				return (false);
			done++;
		}
		move++;
	}
	return (close_turn(replay));
}

bool	replay_finish(t_replay *replay)
{
	t_ant_move	left;

	if (replay->in_end == replay->colony->ants)
		return (true);
	left = first_ant(replay, replay->colony->end, false);
	replay->score.foul.turn = replay->score.turns + 1;
	replay->score.foul.ant = left.ant;
	replay->score.foul.room = left.to;
	return (ft_fail(replay->checker->reason, "turn %l: %c%d is left behind in "
			"%q; %l of %l ants reached the end", replay->score.turns,
			replay->letter, left.ant, room_name(replay, left.to),
			replay->in_end, replay->colony->ants));
}

t_score	replay_score(const t_replay *replay)
{
	return (replay->score);
}
