/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   drone_turns.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Those that took off in the last turn must all have landed. */
static bool	all_landed(t_replay *replay)
{
	const t_ant_move	*flights = (const t_ant_move *)replay->flights.data;
	size_t				at;

	at = 0;
	while (at < replay->flights.size / sizeof(t_ant_move))
	{
		if (!(*ant_position(replay, flights[at].ant) & MOVED))
			return (foul(replay, flights[at], "waits on the connection to %q, "
					"and must land there in this turn",
					room_name(replay, flights[at].to)));
		at++;
	}
	return (true);
}

/* Of the drones that enter a zone that is too full, the last is blamed. */
static bool	zones_hold(t_replay *replay, const t_ant_move *moves, size_t count)
{
	t_ant_move	move;

	while (count-- > 0)
	{
		move = moves[count];
		if (!(*ant_position(replay, move.ant) & IN_FLIGHT)
			&& replay->loads[move.to] > resource_capacity(replay->colony,
				move.to))
			return (foul(replay, move, "makes %d drones in the zone %q, which "
					"holds %d", replay->loads[move.to], room_name(replay,
						move.to),
					resource_capacity(replay->colony, move.to)));
	}
	return (true);
}

/* Empties the links, and lists who is in flight. */
static void	end_moves(t_replay *replay, const t_ant_move *moves, size_t count)
{
	const t_ant_move	*move;
	int32_t				*position;

	replay->flights.size = 0;
	move = moves;
	while (move < moves + count)
	{
		position = ant_position(replay, move->ant);
		*position &= ~MOVED;
		if (move->from != NO_ROOM)
			replay->loads[link_resource(replay->colony, move->from,
					move->to)] = 0;
		if (*position & IN_FLIGHT)
			*(t_ant_move *)ft_bytes_extend(replay->checker->pool,
				&replay->flights, sizeof(*move)) = *move;
		move++;
	}
}

/* The older reading: a drone also fills its link in the turn that it lands. */
static void	hold_links(t_replay *replay, int32_t change)
{
	const t_ant_move	*flights = (const t_ant_move *)replay->flights.data;
	size_t				at;

	if (!replay->checker->holds_links)
		return ;
	at = replay->flights.size / sizeof(t_ant_move);
	while (at-- > 0)
		replay->loads[link_resource(replay->colony, flights[at].from,
				flights[at].to)] += change;
}

/* Zones are counted after the turn, so leaving frees a place within it. */
bool	close_drone_turn(t_replay *replay)
{
	const t_ant_move	*moves = (const t_ant_move *)replay->turn.data;
	const size_t		count = replay->turn.size / sizeof(t_ant_move);

	if (!all_landed(replay) || !zones_hold(replay, moves, count))
		return (false);
	hold_links(replay, -1);
	end_moves(replay, moves, count);
	hold_links(replay, 1);
	count_turn(replay, (int64_t)count);
	return (true);
}
