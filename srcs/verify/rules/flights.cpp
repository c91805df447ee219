/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flights.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static bool	foul_landing(t_replay *replay, int64_t key)
{
	const int32_t		ant = (int32_t)(key & INT32_MAX);
	const t_ant_move	move = ant_move(ant, NO_ROOM,
			ant_position(replay, ant) & ~(MOVED | IN_FLIGHT));

	if (replay->score->turns + 1 < key >> ANT_BITS)
		return (foul(replay, move, "lands in %q before turn %l",
				room_name(replay, move.to), key >> ANT_BITS));
	return (foul(replay, move, "waits on the %s to %q, and must land there in "
			"this turn", replay->checker->nouns->tunnel,
			room_name(replay, move.to)));
}

static bool	has_landed(const t_replay *replay, int64_t key)
{
	return (!(ant_position(replay, (int32_t)(key & INT32_MAX)) & IN_FLIGHT));
}

/* Each flight must end in the very turn that it is due. */
bool	flights_land(t_replay *replay, int64_t turn)
{
	const t_heap_entry	*flight = (t_heap_entry *)replay->flights.entries.data;

	while (replay->flights.count > 0 && flight->key >> ANT_BITS == turn)
	{
		if (!has_landed(replay, flight->key))
			return (foul_landing(replay, flight->key));
		ft_heap_pop(&replay->flights);
		replay->landings--;
	}
	if (replay->landings == 0)
		return (true);
	while (!has_landed(replay, flight->key))
		flight++;
	return (foul_landing(replay, flight->key));
}
