/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   queues.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/plan/playback.h"

/* An ant with an empty room ahead leads; each that takes its place follows. */
static void	move_queue(t_playback *playback, int32_t leader)
{
	const t_group	*group;
	int32_t			number;

	if (playback->rooms[playback->groups[leader - 1].next].occupied)
		return ;
	number = leader;
	while (number > 0)
	{
		group = playback->groups + number - 1;
		group_move(playback, group);
		number = playback->rooms[group->room].entering;
	}
}

/* Nobody has to make way in the start. */
static void	note_rooms(t_playback *playback, bool is_set)
{
	const int32_t	start = playback->plan->colony->start;
	const t_group	*groups = playback->groups;
	size_t			at;

	at = playback->group_count;
	while (at-- > 0)
	{
		playback->rooms[groups[at].room].occupied = is_set
			&& groups[at].room != start;
		if (groups[at].next != start)
			playback->rooms[groups[at].next].entering = is_set * ((int32_t)at
					+ 1);
	}
}

/*
** Lists the turn's moves so that an ant that frees a room comes before the one
** that takes it. With the fewest moves no ants go round in a ring, so each
** queue has a leader.
*/
void	groups_move_in_queues(t_playback *playback)
{
	size_t	at;

	note_rooms(playback, true);
	at = 0;
	while (at++ < playback->group_count)
		move_queue(playback, (int32_t)at);
	note_rooms(playback, false);
}
