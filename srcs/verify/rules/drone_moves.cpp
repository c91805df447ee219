/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   drone_moves.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* The move is legal so far: the drone is in the zone, or flying to it. */
static bool	record(t_replay *replay, t_ant_move move, bool takes_off)
{
	*ant_position(replay, move.ant) = move.to | MOVED;
	*(t_ant_move *)ft_bytes_extend(replay->checker->pool, &replay->turn,
		sizeof(move)) = move;
	if (takes_off)
	{
		*ant_position(replay, move.ant) |= IN_FLIGHT;
		move.to = LOG_TAKEOFF - move.to;
	}
	else
	{
		replay->loads[move.to]++;
		replay->in_end += move.to == replay->colony->end;
	}
	log_move(replay, move);
	return (true);
}

static bool	may_enter(t_replay *replay, t_ant_move move, bool takes_off)
{
	const t_zone_kind	kind = colony_zone(replay->colony, move.to).kind;
	const t_slice		zone = room_name(replay, move.to);

	if (move.from == move.to)
		return (foul(replay, move, "is in %q already; a drone that waits is "
				"left out of the line", zone));
	if (colony_find_link(replay->colony, move.from, move.to) == NO_LINK)
		return (foul(replay, move, "has no connection from %q to %q",
				room_name(replay, move.from), zone));
	if (kind == ZONE_BLOCKED)
		return (foul(replay, move, "enters the blocked zone %q", zone));
	if (kind == ZONE_RESTRICTED && !takes_off)
		return (foul(replay, move, "enters the restricted zone %q in one turn; "
				"the first of its two turns names the connection", zone));
	if (kind != ZONE_RESTRICTED && takes_off)
		return (foul(replay, move, "stops on the connection to %q, which is "
				"not a restricted zone", zone));
	return (true);
}

/* A departure counts against the link, and frees a place in the zone. */
static bool	depart(t_replay *replay, t_ant_move move, bool takes_off)
{
	const char	*counted = "";
	int32_t		link;
	int32_t		capacity;

	if (!may_enter(replay, move, takes_off))
		return (false);
	link = link_resource(replay->colony, move.from, move.to);
	capacity = resource_capacity(replay->colony, link);
	if (replay->checker->holds_links)
		counted = ", counting those that land from it (--hold-links)";
	if (replay->loads[link] >= capacity)
		return (foul(replay, move, "is one drone too many on the connection "
				"from %q to %q, which carries %d%s", room_name(replay,
					move.from),
				room_name(replay, move.to), capacity, counted));
	replay->loads[link]++;
	replay->loads[move.from]--;
	return (record(replay, move, takes_off));
}

/* The move names a link by its two zones, in either order. */
static bool	take_off(t_replay *replay, t_ant_move move, int32_t position)
{
	if (move.to == position)
		move.to = move.from;
	else if (move.from != position)
		return (foul(replay, move, "is in %q, at neither end of the connection "
				"from %q to %q", room_name(replay, position),
				room_name(replay, move.from), room_name(replay, move.to)));
	move.from = position;
	return (depart(replay, move, true));
}

/*
** On the way in, `from` is NO_ROOM unless the move names a link. What is
** recorded has the zone that the drone leaves there, but a landing keeps
** NO_ROOM, since it is no departure on any link.
*/
bool	play_drone_move(t_replay *replay, t_ant_move move)
{
	const int32_t	position = *ant_position(replay, move.ant);

	if (position & MOVED)
		return (foul(replay, move, "moves twice, the second time to %q",
				room_name(replay, move.to)));
	if (position == (move.to | IN_FLIGHT) && move.from == NO_ROOM)
		return (record(replay, move, false));
	if (position & IN_FLIGHT)
		return (foul(replay, move, "is in flight to %q, and must land there "
				"in this turn", room_name(replay, position & ~IN_FLIGHT)));
	if (position == replay->colony->end)
		return (foul(replay, move, "leaves the end for %q", room_name(replay,
					move.to)));
	if (move.from != NO_ROOM)
		return (take_off(replay, move, position));
	move.from = position;
	return (depart(replay, move, false));
}
