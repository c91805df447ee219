/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   successors.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/plan/playback.h"

/* A step forwards takes a turn, and each tunnel walked back gives one back. */
static void	add_path(t_playback *playback, const t_path *path)
{
	const t_step	*steps = playback->plan->as.paths->steps;
	t_successor		*added;
	int64_t			time;
	size_t			at;

	time = 0;
	at = path->first;
	while (at < path->first + path->size)
	{
		if (at > path->first && steps[at].from != steps[at - 1].to)
			time--;
		added = playback->successors + at;
		added->begin = time;
		added->end = time + path->ants;
		added->to = steps[at].to;
		added->inner = NO_SUCCESSOR;
		added->outer = playback->rooms[steps[at].from].successor;
		if (added->outer != NO_SUCCESSOR)
			playback->successors[added->outer].inner = (int64_t)at;
		playback->rooms[steps[at].from].successor = (int64_t)at;
		if (steps[at].from != steps[at].to)
			time++;
		at++;
	}
}

/*
** Makes a timed successor of each step. The time ranges of a room's successors
** are nested, because its residual distances from the start and to the end
** never fall from one path to the next: a later path reaches it no sooner, and
** must leave it no later to arrive in time.
*/
void	successors_build(t_playback *playback, t_pool *pool)
{
	const t_paths	*paths = playback->plan->as.paths;
	const t_path	*last = paths->at + paths->count - 1;
	const t_path	*path;
	int32_t			room;

	playback->successors = (t_successor *)ft_alloc(pool,
			last->first + last->size, sizeof(t_successor));
	room = playback->plan->colony->rooms;
	playback->rooms = (t_room_state *)ft_alloc_zero(pool, room,
			sizeof(t_room_state));
	while (room-- > 0)
		playback->rooms[room].successor = NO_SUCCESSOR;
	path = paths->at;
	while (path <= last)
		add_path(playback, path++);
}

static bool	covers(const t_playback *playback, int64_t successor)
{
	const int64_t	time = playback->turn - 1;

	return (successor != NO_SUCCESSOR
		&& playback->successors[successor].begin <= time
		&& time < playback->successors[successor].end);
}

/*
** Where the ant in the room goes. Some successor always covers the time: the
** paths add up to a flow, so an ant is in a room only when a path that is in
** use then also leaves it. The walk starts from the one that held last, so all
** turns together cost one sweep inwards and one outwards.
*/
int32_t	successor_now(t_playback *playback, int32_t room)
{
	int64_t	successor;

	successor = playback->rooms[room].successor;
	while (!covers(playback, successor))
		successor = playback->successors[successor].outer;
	while (covers(playback, playback->successors[successor].inner))
		successor = playback->successors[successor].inner;
	playback->rooms[room].successor = successor;
	return (playback->successors[successor].to);
}
