/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   groups.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "playback.h"

/* The next `count` ants become a group, still in the start. */
t_group	*group_depart(t_playback *playback, int32_t count)
{
	t_group	*group;

	group = playback->groups + playback->group_count++;
	group->ant = playback->departed + 1;
	group->count = count;
	group->room = playback->plan->colony->start;
	group->in_flight = false;
	playback->departed += count;
	return (group);
}

/* Lists the group's move among this turn's, unless it stays where it is. */
void	group_move(t_playback *playback, const t_group *group)
{
	t_move	*move;

	if (group->next == group->room)
		return ;
	move = playback->moves.moves + playback->moves.count++;
	move->ant = group->ant;
	move->count = group->count;
	move->room = group->next;
	move->takeoff = NO_ROOM;
	if (group->in_flight)
		move->takeoff = group->room;
}

/* Ends the turn: each group is where it went, and those at the end are done. */
void	groups_settle(t_playback *playback)
{
	t_group	*group;
	size_t	kept;

	kept = 0;
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		if (!group->in_flight)
			group->room = group->next;
		if (group->room != playback->plan->colony->end)
			playback->groups[kept++] = *group;
		group++;
	}
	playback->group_count = kept;
}
