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

/* A way of several turns is entered by naming its tunnel, and no other is. */
static bool	may_take(t_replay *replay, t_ant_move move, t_way way,
	bool names_tunnel)
{
	const t_nouns	*nouns = replay->checker->nouns;

	if (way.transit == CLOSED)
		return (foul(replay, move, "enters the blocked %s %q", nouns->room,
				room_name(replay, move.to)));
	if (way.transit > 1 && !names_tunnel)
		return (foul(replay, move, "enters the restricted %s %q in one turn; "
				"the first of its two turns names the %s", nouns->room,
				room_name(replay, move.to), nouns->tunnel));
	if (way.transit == 1 && names_tunnel)
		return (foul(replay,
				move, "stops on the %s to %q, which is not a restricted %s",
				nouns->tunnel, room_name(replay, move.to), nouns->room));
	if (colony_walled(replay->colony, move.to,
			replay->score->turns + way.transit))
		return (foul(replay, move, "enters %q, which is walled",
				room_name(replay, move.to)));
	return (true);
}

/* A departure counts against the tunnel, and frees a place in the room. */
static bool	depart(t_replay *replay, t_ant_move move, bool names_tunnel)
{
	const t_nouns	*nouns = replay->checker->nouns;
	const int32_t	slot = tunnel_slot(replay, move);
	const t_way		way = colony_way(replay->colony, move.from, move.to);

	if (move.from == move.to)
		return (foul(replay, move, "is in %q already; %s that waits is left "
				"out of the line", room_name(replay, move.to), nouns->an_ant));
	if (slot == NO_ARC)
		return (foul(replay, move, "has no %s from %q to %q", nouns->tunnel,
				room_name(replay, move.from), room_name(replay, move.to)));
	if (!may_take(replay, move, way, names_tunnel))
		return (false);
	if (replay->tunnel_loads[slot] >= way.capacity)
		return (foul_full_tunnel(replay, move, way.capacity));
	load_tunnel(replay, slot);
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

	if (move.to != room || move.from != NO_ROOM)
		return (foul(replay, move, "is in flight to %q, and must land there in "
				"this turn", room_name(replay, room)));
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
	if (move.from != NO_ROOM)
		return (take_off(replay, move, position));
	move.from = position;
	return (depart(replay, move, false));
}
