/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   positions.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* The ant's room, with the marks MOVED and IN_FLIGHT. */
int32_t	ant_position(const t_replay *replay, int32_t ant)
{
	const int32_t	*page = replay->positions[ant / PAGE_ANTS];

	if (!page)
		return (colony_origin(replay->colony, ant));
	return (page[ant % PAGE_ANTS]);
}

/* A page comes when one of its ants moves, so memory follows those that do. */
void	set_position(t_replay *replay, int32_t ant, int32_t position)
{
	int32_t	**page;
	int32_t	at;

	page = replay->positions + ant / PAGE_ANTS;
	if (!*page)
	{
		*page = (int32_t *)ft_alloc(replay->checker->pool, PAGE_ANTS,
				sizeof(int32_t));
		at = PAGE_ANTS;
		while (at-- > 0)
			(*page)[at] = colony_origin(replay->colony,
					ant - ant % PAGE_ANTS + at);
	}
	(*page)[ant % PAGE_ANTS] = position;
}

/* The lowest ant in the room but that one, to name in a foul. There is one. */
int32_t	ant_in_room(const t_replay *replay, int32_t room, int32_t other_than)
{
	int32_t	ant;

	ant = 1;
	while ((ant_position(replay, ant) & ~MOVED) != room || ant == other_than)
		ant++;
	return (ant);
}

/* Ants that have reached an exit are safe from its walls. */
void	enter_room(t_replay *replay, int32_t room, int32_t ants)
{
	replay->room_loads[room] += ants;
	if ((colony_cycle(replay->colony, room).size > 0
			|| colony_closing(replay->colony, room))
		&& !colony_is_exit(replay->colony, room) && !replay->is_watched[room])
	{
		replay->is_watched[room] = true;
		ft_ints_push(replay->checker->pool, &replay->watched, room);
	}
}

/* The loads at turn 0. */
void	place_ants(t_replay *replay)
{
	const t_colony	*colony = replay->colony;
	size_t			at;

	if (colony->start != NO_ROOM)
		enter_room(replay, colony->start, (int32_t)colony->ants);
	at = -1;
	while (++at < colony->placed.count)
		enter_room(replay, colony->placed.at[at],
			colony_ants_in(colony, colony->placed.at[at]));
}
