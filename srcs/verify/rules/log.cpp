/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   log.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static void	append(t_replay *replay, int32_t entry)
{
	t_log	*log;

	log = replay->log;
	if (log->limit > 0 && log->entries.count <= log->limit)
		ft_ints_push(replay->checker->pool, &log->entries, entry);
}

/* An ant, or where it goes. */
void	log_entry(t_replay *replay, int32_t entry)
{
	if (!replay->colony->is_directed)
		append(replay, entry);
}

static void	log_changed_loads(t_replay *replay, const t_ints *slots)
{
	int32_t	slot;
	size_t	at;

	at = 0;
	while (at < slots->count)
	{
		slot = slots->at[at++];
		if (replay->logged_loads[slot] == replay->tunnel_loads[slot])
			continue ;
		replay->logged_loads[slot] = replay->tunnel_loads[slot];
		append(replay, slot + 1);
		append(replay, replay->tunnel_loads[slot]);
	}
}

/* The turn is over, and was legal. */
void	log_turn(t_replay *replay)
{
	size_t	at;

	if (replay->colony->is_directed)
	{
		log_changed_loads(replay, &replay->logged_slots);
		log_changed_loads(replay, &replay->used_slots);
		replay->logged_slots.count = 0;
		at = 0;
		while (at < replay->used_slots.count)
			ft_ints_push(replay->checker->pool, &replay->logged_slots,
				replay->used_slots.at[at++]);
	}
	append(replay, 0);
	replay->log->legal = replay->log->entries.count;
}
