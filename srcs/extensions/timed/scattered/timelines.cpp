/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timelines.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "timelines.h"

void	timelines_open(t_timelines *lines, t_pool *pool, const t_colony *colony)
{
	t_timeline	*rooms;
	t_stay		*stays;
	size_t		at;

	ft_zero(lines, sizeof(*lines));
	lines->pool = pool;
	at = colony->rooms;
	rooms = (t_timeline *)ft_bytes_extend(pool, &lines->rooms,
			at * sizeof(*rooms));
	stays = (t_stay *)ft_bytes_extend(pool, &lines->stays, at * sizeof(*stays));
	while (at-- > 0)
	{
		rooms[at].begin = at;
		rooms[at].count = 1;
		rooms[at].capacity = 1;
		stays[at] = stay_of(0, 0, WALL);
	}
	at = colony->placed.count;
	while (at-- > 0)
		stays[colony->placed.at[at]].from = FROM_NOWHERE;
}

void	timelines_copy(t_timelines *to, const t_timelines *from)
{
	to->pool = from->pool;
	to->rooms.size = 0;
	to->stays.size = 0;
	ft_bytes_add(to->pool, &to->rooms, ft_slice(from->rooms.data,
			from->rooms.size));
	ft_bytes_add(to->pool, &to->stays, ft_slice(from->stays.data,
			from->stays.size));
	to->walled_until = from->walled_until;
}

/* No ant has been in the new turns yet, so each wall goes at the end. */
void	timelines_add_walls(t_timelines *lines, const t_colony *colony,
	int32_t horizon)
{
	int32_t	room;
	int32_t	turn;
	t_stay	*last;

	room = (int32_t)colony->cycle_ends.count;
	while (room-- > 0)
	{
		turn = lines->walled_until;
		while (turn++ < horizon && colony_cycle(colony, room).size > 0)
		{
			if (!colony_walled(colony, room, turn))
				continue ;
			last = last_stay(lines, room);
			if (last->from == WALL && last->last == turn - 1)
				last->last = turn;
			else
				timeline_set(lines, room, stay_of(turn, turn, WALL));
		}
	}
	lines->walled_until = (int32_t)ft_max(lines->walled_until, horizon);
}
