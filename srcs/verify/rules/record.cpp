/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   record.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/*
** Both ways share one load, kept at the arc that leaves the lower room. NO_ARC
** where no tunnel joins the two.
*/
int32_t	tunnel_slot(const t_replay *replay, t_ant_move move)
{
	return (graph_arc(&replay->checker->graph, (int32_t)ft_min(move.from,
				move.to), (int32_t)ft_max(move.from, move.to)));
}

void	load_tunnel(t_replay *replay, int32_t slot)
{
	if (replay->tunnel_loads[slot]++ == 0)
		ft_ints_push(replay->checker->pool, &replay->used_slots, slot);
}

void	log_entry(t_replay *replay, int32_t entry)
{
	t_log	*log;

	log = replay->log;
	if (log->limit > 0 && log->entries.count <= log->limit)
		ft_ints_push(replay->checker->pool, &log->entries, entry);
}

static void	record_takeoff(t_replay *replay, t_ant_move move, int32_t transit)
{
	t_flight	*flight;

	flight = (t_flight *)ft_bytes_extend(replay->checker->pool,
			&replay->flights, sizeof(t_flight));
	flight->move = move;
	flight->due = replay->score->turns + transit;
	set_position(replay, move.ant, move.to | MOVED | IN_FLIGHT);
	log_entry(replay, LOG_TAKEOFF - move.to);
}

/*
** The move is legal so far. One that finishes through a tunnel with no limit
** can trouble no other, and is not kept. So a turn's memory is bounded by the
** capacities, and not by the ants.
*/
void	record_move(t_replay *replay, t_ant_move move, t_way way)
{
	const bool	is_kept = way.transit > 1 || way.capacity != UNLIMITED
		|| move.to != replay->colony->end;

	replay->move_count++;
	log_entry(replay, move.ant);
	if (is_kept)
		*(t_ant_move *)ft_bytes_extend(replay->checker->pool, &replay->moves,
			sizeof(move)) = move;
	if (way.transit > 1)
		record_takeoff(replay, move, way.transit);
	else
	{
		set_position(replay, move.ant, move.to | is_kept * MOVED);
		enter_room(replay, move.to, 1);
		log_entry(replay, move.to);
	}
}
