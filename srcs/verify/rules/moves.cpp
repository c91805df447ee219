/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* A departure counts against the tunnel, and frees a place in the room. */
static bool	depart(t_replay *replay, t_ant_move move, bool names_tunnel)
{
	const int32_t	slot = tunnel_slot(replay, move);
	t_way			way;

	way = colony_way(replay->colony, move.from, move.to);
	if (slot == NO_ARC)
		way.transit = CLOSED;
	if (!may_take(replay, move, way, names_tunnel))
		return (false);
	if (replay->tunnel_loads[slot] >= way.capacity)
		return (foul_full_tunnel(replay, move, way.capacity));
	load_tunnel(replay, slot, 1);
	replay->room_loads[move.from]--;
	record_move(replay, move, way);
	return (true);
}

/* The move names a tunnel by its two rooms, in either order. */
static bool	take_off(t_replay *replay, t_ant_move move, int32_t room)
{
	if (move.to == room)
		move.to = move.from;
	else if (move.from != room)
		return (foul(replay,
				move, "is in %q, at neither end of the %s from %q to %q",
				room_name(replay, room), replay->checker->nouns->tunnel,
				room_name(replay, move.from), room_name(replay, move.to)));
	move.from = room;
	return (depart(replay, move, true));
}

/* A landing is no departure, so it counts against no tunnel. */
static bool	land(t_replay *replay, t_ant_move move, int32_t room)
{
	static const t_way	last_turn = {NO_TUNNEL, 1, 1};

	if (replay->colony->is_directed
		&& (move.to != room || move.from != NO_ROOM))
		return (foul(replay, move, "is in the tunnel to %q, and can only "
				"arrive there", room_name(replay, room)));
	if (move.to != room || move.from != NO_ROOM)
		return (foul(replay, move, "is in flight to %q, and must land there in "
				"this turn", room_name(replay, room)));
	replay->landings++;
	record_move(replay, move, last_turn);
	return (true);
}

/* What can be told from one move alone. The rest waits for the turn's end. */
bool	play_move(t_replay *replay, t_ant_move move)
{
	const int32_t	position = ant_position(replay, move.ant);

	if (position & MOVED)
		return (foul(replay, move, "moves twice, the second time to %q",
				room_name(replay, move.to)));
	if (position & IN_FLIGHT)
		return (land(replay, move, position & ~IN_FLIGHT));
	if (position == replay->colony->end)
		return (foul(replay, move, "leaves the end for %q",
				room_name(replay, move.to)));
	if (colony_is_exit(replay->colony, position))
		return (foul(replay, move, "leaves the exit %q",
				room_name(replay, position)));
	if (move.from != NO_ROOM)
		return (take_off(replay, move, position));
	move.from = position;
	return (depart(replay, move, false));
}
