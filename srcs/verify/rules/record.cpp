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

static void	record_takeoff(t_replay *replay, t_ant_move move, int32_t transit)
{
	ft_heap_push(replay->checker->pool, &replay->flights,
		(replay->score->turns + transit) << ANT_BITS | move.ant,
		tunnel_slot(replay, move));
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
		|| !colony_is_exit(replay->colony, move.to)
		|| resource_capacity(replay->colony, move.to) != UNLIMITED;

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
