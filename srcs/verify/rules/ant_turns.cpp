/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ant_turns.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Whoever was in the room must have left it, and by another tunnel. */
static bool	finds_room_free(t_replay *replay, t_ant_move move)
{
	const int32_t	holder = replay->rooms[move.to].holder;
	int32_t			went;

	if (!holder)
		return (true);
	went = *ant_position(replay, holder);
	if (!(went & MOVED))
		return (foul(replay, move, "enters %q, where %c%d is",
				room_name(replay, move.to), replay->letter, holder));
	if ((went & ~MOVED) == move.from)
		return (foul(replay, move,
				"swaps with %c%d through the tunnel from %q to %q",
				replay->letter, holder, room_name(replay, move.from),
				room_name(replay, move.to)));
	return (true);
}

static void	settle(t_replay *replay, const t_ant_move *moves, size_t count)
{
	t_occupancy	*room;
	size_t		at;

	at = count;
	while (at-- > 0)
	{
		room = replay->rooms + moves[at].to;
		if (room->newcomer && !room->holder && colony_changes(replay->colony))
			ft_ints_push(replay->checker->pool, &replay->inside, moves[at].to);
	}
	at = count;
	while (at-- > 0)
		replay->rooms[moves[at].from].holder = 0;
	at = count;
	while (at-- > 0)
	{
		room = replay->rooms + moves[at].to;
		room->holder = room->newcomer;
		room->newcomer = 0;
		*ant_position(replay, moves[at].ant) = moves[at].to;
	}
}

/* No ant may be in a room as it is walled, and the start is no exception. */
static bool	walls_close(t_replay *replay, int64_t turn)
{
	const int32_t	start = replay->colony->start;
	t_ant_move		stay;
	size_t			kept;
	size_t			at;

	if (replay->in_start > 0 && colony_walled(replay->colony, start, turn))
		return (foul(replay, first_ant(replay, start, true),
				"stays in %q, which is walled", room_name(replay, start)));
	kept = 0;
	at = 0;
	while (at < replay->inside.count)
	{
		stay.to = replay->inside.at[at++];
		stay.from = stay.to;
		stay.ant = replay->rooms[stay.to].holder;
		if (stay.ant && colony_walled(replay->colony, stay.to, turn))
			return (foul(replay, stay, "stays in %q, which is walled",
					room_name(replay, stay.to)));
		if (stay.ant)
			replay->inside.at[kept++] = stay.to;
	}
	replay->inside.count = kept;
	return (true);
}

/* The moves of a turn happen together, whatever their order on the line. */
bool	close_ant_turn(t_replay *replay)
{
	const t_ant_move	*moves = (const t_ant_move *)replay->turn.data;
	const size_t		count = replay->turn.size / sizeof(t_ant_move);
	size_t				at;

	at = 0;
	while (at < count)
	{
		if (!finds_room_free(replay, moves[at++]))
			return (false);
	}
	settle(replay, moves, count);
	if (!walls_close(replay, replay->score.turns + 1))
		return (false);
	count_turn(replay, (int64_t)count + replay->direct_moves);
	replay->direct_moves = 0;
	return (true);
}
