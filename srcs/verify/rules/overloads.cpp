/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   overloads.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/*
** How a load that passes its capacity is told. Where a map gives capacities, it
** is told in numbers. Where it does not, one ant is in the way, and is named.
*/

bool	foul_full_room(t_replay *replay, t_ant_move move)
{
	const t_nouns	*nouns = replay->checker->nouns;
	const t_slice	room = room_name(replay, move.to);

	if (colony_is_exit(replay->colony, move.to))
		return (foul(replay, move, "makes %d %ss in the exit %q, which admits "
				"%d", replay->room_loads[move.to], nouns->ant, room,
				resource_capacity(replay->colony, move.to)));
	if (colony_has_tags(replay->colony))
		return (foul(replay, move, "makes %d %ss in the %s %q, which holds %d",
				replay->room_loads[move.to], nouns->ant, nouns->room, room,
				resource_capacity(replay->colony, move.to)));
	return (foul(replay,
			move, "enters %q, where %c%d is", room, replay->checker->ant_letter,
			ant_in_room(replay, move.to, move.ant)));
}

/* The earlier move of this turn through the same tunnel. There is one. */
static t_ant_move	rival_of(const t_replay *replay, t_ant_move move)
{
	const t_ant_move	*rival = (const t_ant_move *)replay->moves.data;

	while (tunnel_slot(replay, *rival) != tunnel_slot(replay, move))
		rival++;
	return (*rival);
}

static bool	name_rival(t_replay *replay, t_ant_move move)
{
	const t_ant_move	rival = rival_of(replay, move);

	if (rival.to != move.to)
		return (foul(replay, move, "swaps with %c%d through the "
				"tunnel from %q to %q", replay->checker->ant_letter, rival.ant,
				room_name(replay, move.from), room_name(replay, move.to)));
	if (move.to == replay->colony->end)
		return (foul(replay, move, "is the second ant in the tunnel to %q",
				room_name(replay, move.to)));
	return (foul_full_room(replay, move));
}

bool	foul_full_tunnel(t_replay *replay, t_ant_move move, int32_t capacity)
{
	const t_checker	*checker = replay->checker;

	if (!colony_has_tags(replay->colony))
		return (name_rival(replay, move));
	foul(replay, move, "is one %s too many on the %s from %q "
		"to %q, which carries %d", checker->nouns->ant, checker->nouns->tunnel,
		room_name(replay, move.from), room_name(replay, move.to), capacity);
	if (checker->holds_links)
	{
		checker->error->kind = ERROR_HELD_LINK;
		ft_print(&checker->error->words, ", counting those that land from it");
	}
	return (false);
}
