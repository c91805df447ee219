/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   build_rooms.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

static int	add_room(t_lemin *solver, const void *text)
{
	t_colony	*colony;
	t_name		name;

	colony = &solver->map.colony;
	if (!text || !*(const char *)text)
		return (fail_call(solver, LEMIN_INVALID, "a room needs a name"));
	name.text = ft_string((const char *)text);
	if (name.text.size >= FT_LINE_LIMIT)
		return (fail_call(solver, LEMIN_INVALID,
				"the name %q reaches the limit of 1 MiB", name.text));
	if (!has_space_for(solver, name.text.size + sizeof(" 0 0")))
		return (LEMIN_INVALID);
	if (solver->phase == PHASE_EMPTY)
		colony_open(colony, &solver->pool);
	solver->phase = PHASE_BUILDING;
	name = names_prepare(colony->names, name.text);
	if (!colony_add_room(colony, &solver->pool, &name))
		return (fail_call(solver, LEMIN_INVALID, "a second room %q",
				name.text));
	keep_name(solver, name.text);
	return (LEMIN_DONE);
}

int	lemin_add_room(t_lemin *solver, const char *name)
{
	static const t_call	call = {"lemin_add_room", PHASE_EMPTY | PHASE_BUILDING,
		add_room};

	return (make_call(solver, &call, name));
}

/*
** The solvers rely on a map's limit, so a built colony has it too: `more` bytes
** are about to be added to the shortest map that could describe it.
*/
bool	has_space_for(t_lemin *solver, size_t more)
{
	const size_t	size = solver->names.size + 4 * solver->name_starts.count
		+ 2 * solver->map.colony.tunnels.count;

	if (size + more < MAP_SIZE_LIMIT)
		return (true);
	fail_call(solver, LEMIN_INVALID,
		"the colony reaches the limit of a map of 1 GiB");
	return (false);
}
