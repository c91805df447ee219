/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fewest_moves.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "successors.h"

/*
** Each augmenting path is repeated turn after turn, and all are laid over each
** other, backward steps cancelling forward ones. That sum is never built: an
** ant asks its room for the timed successor. None ever waits, and no later path
** changes the first step of another, out of the start.
*/
static void	play_paths(t_playback *playback)
{
	const t_overlay	*overlay = (const t_overlay *)playback->state;
	const t_paths	*paths = overlay->paths;
	const t_path	*path;
	t_group			*group;

	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		group->move.to = successor_at(overlay, group->move.from,
				playback->turn - 1);
		group++;
	}
	path = paths->at;
	while (path < paths->at + paths->count
		&& route_departures(path, playback->turn) > 0)
	{
		group = group_depart(playback, route_departures(path, playback->turn));
		group->move.to = paths->steps[path->first].to;
		path++;
	}
	groups_move_in_queues(playback, overlay->rooms);
}

/* An augmenting path is used like a route, and costs its length in moves. */
bool	solve_fewest_moves(t_plan *plan)
{
	static const t_player	player = {overlay_open, play_paths};
	t_paths					*paths;

	paths = tuned_augmenting_paths(plan);
	if (!paths)
		return (false);
	plan->player = &player;
	plan->schedule = paths;
	plan->moves = share_ants(paths->at, paths->count, plan);
	return (true);
}
