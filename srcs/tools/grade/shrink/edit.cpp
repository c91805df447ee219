/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edit.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

/* An edit that changes nothing. */
void	edit_open(t_edit *edit, t_pool *pool, const t_colony *colony)
{
	int32_t	room;

	ft_zero(edit, sizeof(*edit));
	edit->colony = colony;
	edit->ants = colony->ants;
	edit->becomes = (int32_t *)ft_alloc(pool, colony->rooms, sizeof(int32_t));
	room = colony->rooms;
	while (room-- > 0)
		edit->becomes[room] = room;
}

/*
** The room that this one ends up as, or NO_ROOM. A union-find, with path
** halving.
*/
int32_t	edit_room(const t_edit *edit, int32_t room)
{
	while (room != NO_ROOM && edit->becomes[room] != room)
	{
		if (edit->becomes[room] != NO_ROOM)
			edit->becomes[room] = edit->becomes[edit->becomes[room]];
		room = edit->becomes[room];
	}
	return (room);
}

void	edit_drop_rooms(t_edit *edit, t_items rooms)
{
	int32_t	room;

	room = (int32_t)rooms.first;
	while (room < ft_min(rooms.end, edit->colony->rooms))
	{
		if (!colony_is_terminal(edit->colony, room))
			edit->becomes[room] = NO_ROOM;
		room++;
	}
}

/* A room with an ant or a goal is never merged away. */
static bool	is_plain(const t_colony *colony, int32_t room)
{
	return (!colony_is_terminal(colony, room) && !colony_has_ant(colony, room)
		&& !colony_is_goal(colony, room));
}

/* Makes one room of the two that each link joins, which shortens corridors. */
void	edit_contract(t_edit *edit, t_items links)
{
	const t_ints	*tunnels = &edit->colony->tunnels;
	int32_t			a;
	int32_t			b;

	while (links.first < ft_min(links.end, (int64_t)tunnels->count / 2))
	{
		a = edit_room(edit, tunnels->at[2 * links.first]);
		b = edit_room(edit, tunnels->at[2 * links.first + 1]);
		if (is_plain(edit->colony, a))
			edit->becomes[a] = b;
		else if (is_plain(edit->colony, b))
			edit->becomes[b] = a;
		links.first++;
	}
}
