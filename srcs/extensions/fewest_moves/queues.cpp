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

#include "extensions/fewest_moves.h"

/* An ant with an empty room ahead leads; each that takes its place follows. */
static void	move_queue(t_playback *playback, t_queue_place *rooms,
	int32_t leader)
{
	const t_group	*group;
	int32_t			number;

	if (rooms[playback->groups[leader - 1].move.to].occupied)
		return ;
	number = leader;
	while (number > 0)
	{
		group = playback->groups + number - 1;
		group_move(playback, group);
		number = rooms[group->move.from].entering;
	}
}

/* Nobody has to make way in the start. */
static void	note_rooms(t_playback *playback, t_queue_place *rooms, bool is_set)
{
	const int32_t	start = playback->plan->colony->start;
	const t_group	*groups = playback->groups;
	size_t			at;

	at = playback->group_count;
	while (at-- > 0)
	{
		rooms[groups[at].move.from].occupied = is_set
			&& groups[at].move.from != start;
		if (groups[at].move.to != start)
			rooms[groups[at].move.to].entering = is_set * ((int32_t)at + 1);
	}
}

/* With the fewest moves no ants go in a ring, so each queue has a leader. */
void	groups_move_in_queues(t_playback *playback, t_queue_place *rooms)
{
	size_t	at;

	note_rooms(playback, rooms, true);
	at = 0;
	while (at++ < playback->group_count)
		move_queue(playback, rooms, (int32_t)at);
	note_rooms(playback, rooms, false);
}
