/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   turns.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Each flight must end in the very turn that it is due. The others are kept. */
static bool	flights_land(t_replay *replay, int64_t turn)
{
	const size_t	count = replay->flights.size / sizeof(t_flight);
	t_flight		flight;
	bool			has_landed;
	size_t			at;

	replay->flights.size = 0;
	at = 0;
	while (at < count)
	{
		flight = ((const t_flight *)replay->flights.data)[at++];
		has_landed = !(ant_position(replay, flight.move.ant) & IN_FLIGHT);
		if (has_landed != (turn == flight.due))
			return (foul_landing(replay, flight));
		if (!has_landed)
			*(t_flight *)ft_bytes_extend(replay->checker->pool,
				&replay->flights, sizeof(flight)) = flight;
	}
	return (true);
}

/* Of the ants that enter a room that is too full, the last is blamed. */
static bool	rooms_hold(t_replay *replay)
{
	const t_ant_move	*moves = (const t_ant_move *)replay->moves.data;
	size_t				at;

	at = replay->moves.size / sizeof(t_ant_move);
	while (at-- > 0)
	{
		if (replay->room_loads[moves[at].to]
			> resource_capacity(replay->colony, moves[at].to)
			&& !(ant_position(replay, moves[at].ant) & IN_FLIGHT))
			return (foul_full_room(replay, moves[at]));
	}
	return (true);
}

/* No ant may be in a room as it is walled, and the start is no exception. */
static bool	walls_close(t_replay *replay, int64_t turn)
{
	size_t	kept;
	size_t	at;
	int32_t	room;

	kept = 0;
	at = 0;
	while (at < replay->watched.count)
	{
		room = replay->watched.at[at++];
		replay->is_watched[room] = replay->room_loads[room] > 0;
		if (!replay->is_watched[room])
			continue ;
		if (colony_walled(replay->colony, room, turn))
			return (foul(replay,
					ant_move(ant_in_room(replay, room, 0), room, room),
					"stays in %q, which is walled", room_name(replay, room)));
		replay->watched.at[kept++] = room;
	}
	replay->watched.count = kept;
	return (true);
}

/* Every ant may move again, and the tunnels are empty unless they are held. */
static void	begin_turn(t_replay *replay)
{
	const t_ant_move	*moves = (const t_ant_move *)replay->moves.data;
	const t_flight		*flights = (const t_flight *)replay->flights.data;
	size_t				at;

	at = replay->moves.size / sizeof(t_ant_move);
	while (at-- > 0)
		set_position(replay, moves[at].ant,
			ant_position(replay, moves[at].ant) & ~MOVED);
	replay->moves.size = 0;
	replay->move_count = 0;
	while (replay->used_slots.count > 0)
		replay->tunnel_loads[replay->used_slots.at[--replay->used_slots.count]]
			= 0;
	at = replay->flights.size / sizeof(t_flight);
	while (replay->checker->holds_links && at-- > 0)
		load_tunnel(replay, tunnel_slot(replay, flights[at].move));
}

/* The moves of a turn happen together, whatever their order on the line. */
bool	close_turn(t_replay *replay)
{
	const int64_t	turn = replay->score->turns + 1;

	if (!flights_land(replay, turn) || !rooms_hold(replay)
		|| !walls_close(replay, turn))
		return (false);
	replay->score->turns++;
	replay->score->moves += replay->move_count;
	log_entry(replay, 0);
	replay->log->legal = replay->log->entries.count;
	begin_turn(replay);
	return (true);
}
