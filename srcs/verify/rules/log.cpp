/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   log.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static void	add_entry(t_replay *replay, int32_t entry)
{
	t_log	*log;

	log = replay->log;
	if (log->limit > 0 && log->entries.count <= log->limit)
		ft_ints_push(replay->checker->pool, &log->entries, entry);
}

void	log_move(t_replay *replay, t_ant_move move)
{
	add_entry(replay, move.ant);
	add_entry(replay, move.to);
}

/* The turn was legal: it goes into the score and the log. */
void	count_turn(t_replay *replay, int64_t moves)
{
	replay->score.turns++;
	replay->score.moves += moves;
	replay->turn.size = 0;
	add_entry(replay, 0);
	replay->log->legal = replay->log->entries.count;
}
