/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   positions.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* Pages of ants come as they are named, so memory follows those that move. */
int32_t	*ant_position(t_replay *replay, int64_t ant)
{
	int32_t	**page;
	size_t	at;

	page = replay->positions + ant / PAGE_ANTS;
	if (!*page)
	{
		*page = (int32_t *)ft_alloc(replay->checker->pool, PAGE_ANTS,
				sizeof(int32_t));
		at = PAGE_ANTS;
		while (at-- > 0)
			(*page)[at] = colony_origin(replay->colony, ant - ant % PAGE_ANTS
					+ (int64_t)at);
	}
	return (*page + ant % PAGE_ANTS);
}

/* The lowest ant that is in the room, or that is not; there must be one. */
t_ant_move	first_ant(t_replay *replay, int32_t room, bool is_in)
{
	t_ant_move	stay;

	stay.ant = 1;
	while ((*ant_position(replay, stay.ant) == room) != is_in)
		stay.ant++;
	stay.from = *ant_position(replay, stay.ant);
	stay.to = stay.from;
	return (stay);
}
