/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_paths.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/plan/playback.h"

/*
** The fewest moves: each augmenting path is repeated turn after turn, and all
** are laid over each other, backward steps cancelling forward ones. That sum is
** never built: an ant asks its room for the timed successor. None ever waits.
*/

static void	choose_rooms(t_playback *playback)
{
	t_group	*group;

	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		group->next = successor_now(playback, group->room);
		group++;
	}
}

/* No later path changes the first step of another, out of the start. */
static void	depart(t_playback *playback, const t_paths *paths)
{
	const t_path	*path;
	int32_t			count;

	path = paths->at;
	while (path < paths->at + paths->count)
	{
		count = route_departures(path, playback->turn);
		if (count == 0)
			return ;
		group_depart(playback, count)->next = paths->steps[path->first].to;
		path++;
	}
}

void	play_paths_turn(t_playback *playback)
{
	choose_rooms(playback);
	depart(playback, playback->plan->as.paths);
	groups_move_in_queues(playback);
}
