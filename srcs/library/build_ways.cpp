/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   build_ways.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

static bool	are_rooms(t_lemin *solver, const t_room_pair *pair)
{
	const size_t	rooms = lemin_rooms(solver);

	if (pair->rooms[0] < rooms && pair->rooms[1] < rooms)
		return (true);
	fail_call(solver,
		LEMIN_INVALID, "no room %l: the colony has %n, numbered from 0",
		(int64_t)pair->rooms[pair->rooms[0] < rooms], (int64_t)rooms, "room");
	return (false);
}

/* As in a map, a loop is ignored and a repeat counts once. */
static int	add_tunnel(t_lemin *solver, const void *arguments)
{
	const t_room_pair	*pair = (const t_room_pair *)arguments;

	if (!are_rooms(solver, pair) || !has_space_for(solver, sizeof("a-b")))
		return (LEMIN_INVALID);
	solver->has_tunnel = pair->rooms[0] != pair->rooms[1];
	if (solver->has_tunnel)
		colony_add_tunnel(&solver->map.colony, &solver->pool,
			(int32_t)pair->rooms[0], (int32_t)pair->rooms[1]);
	return (LEMIN_DONE);
}

int	lemin_add_tunnel(t_lemin *solver, size_t a, size_t b)
{
	static const t_call	call = {"lemin_add_tunnel", PHASE_BUILDING, add_tunnel};
	const t_room_pair	pair = {{a, b}, 0};

	return (make_call(solver, &call, &pair));
}

static int	set_ants(t_lemin *solver, const void *arguments)
{
	const t_room_pair	*pair = (const t_room_pair *)arguments;

	if (pair->ants < 1 || pair->ants > INT32_MAX)
		return (fail_call(solver, LEMIN_INVALID,
				"the ant count %l is not from 1 to %d", pair->ants, INT32_MAX));
	if (!are_rooms(solver, pair))
		return (LEMIN_INVALID);
	if (pair->rooms[0] == pair->rooms[1])
		return (fail_call(solver, LEMIN_INVALID,
				"the start and the end are one room"));
	solver->map.colony.ants = pair->ants;
	solver->map.colony.start = (int32_t)pair->rooms[0];
	solver->map.colony.end = (int32_t)pair->rooms[1];
	return (LEMIN_DONE);
}

int	lemin_set_ants(t_lemin *solver, int64_t ants, size_t start, size_t end)
{
	static const t_call	call = {"lemin_set_ants", PHASE_BUILDING, set_ants};
	const t_room_pair	pair = {{start, end}, ants};

	return (make_call(solver, &call, &pair));
}
