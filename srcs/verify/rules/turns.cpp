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

/* Every ant may move again. */
static void	begin_turn(t_replay *replay)
{
	const t_ant_move	*moves = (const t_ant_move *)replay->moves.data;
	size_t				at;

	at = replay->moves.size / sizeof(t_ant_move);
	while (at-- > 0)
		set_position(replay, moves[at].ant,
			ant_position(replay, moves[at].ant) & ~MOVED);
	replay->moves.size = 0;
	replay->move_count = 0;
	clear_tunnels(replay);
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
	log_turn(replay);
	begin_turn(replay);
	return (true);
}
