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

#include "successors.h"

/* A step forwards takes a turn, and each tunnel walked back gives one back. */
static void	add_path(t_overlay *overlay, const t_path *path)
{
	const t_step	*steps = overlay->paths->steps;
	t_successor		*added;
	int64_t			time;
	size_t			at;

	time = 0;
	at = path->first;
	while (at < path->first + path->size)
	{
		if (at > path->first && steps[at].from != steps[at - 1].to)
			time--;
		added = overlay->successors + at;
		added->begin = time;
		added->end = time + path->ants;
		added->to = steps[at].to;
		added->inner = NO_SUCCESSOR;
		added->outer = overlay->latest[steps[at].from];
		if (added->outer != NO_SUCCESSOR)
			overlay->successors[added->outer].inner = (int64_t)at;
		overlay->latest[steps[at].from] = (int64_t)at;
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
**
** Each room holds one group, and each path sends one more.
*/
size_t	overlay_open(t_playback *playback)
{
	const t_plan	*plan = playback->plan;
	const t_path	*last;
	t_overlay		*overlay;
	int32_t			at;

	overlay = (t_overlay *)ft_alloc(plan->pool, 1, sizeof(t_overlay));
	playback->state = overlay;
	overlay->paths = (const t_paths *)plan->schedule;
	last = overlay->paths->at + overlay->paths->count - 1;
	overlay->successors = (t_successor *)ft_alloc(plan->pool,
			last->first + last->size, sizeof(t_successor));
	at = plan->colony->rooms;
	overlay->rooms = (t_queue_place *)ft_alloc_zero(plan->pool, at,
			sizeof(t_queue_place));
	overlay->latest = (int64_t *)ft_alloc(plan->pool, at, sizeof(int64_t));
	while (at-- > 0)
		overlay->latest[at] = NO_SUCCESSOR;
	while (++at < overlay->paths->count)
		add_path(overlay, overlay->paths->at + at);
	return ((size_t)plan->colony->rooms + overlay->paths->count);
}

static bool	covers(const t_overlay *overlay, int64_t successor, int64_t time)
{
	return (successor != NO_SUCCESSOR
		&& overlay->successors[successor].begin <= time
		&& time < overlay->successors[successor].end);
}

/*
** Where the ant in the room goes. Some successor always covers the time: the
** paths add up to a flow, so an ant is in a room only when a path that is in
** use then also leaves it. The walk starts from the one that held last, so all
** turns together cost one sweep inwards and one outwards.
*/
int32_t	successor_at(const t_overlay *overlay, int32_t room, int64_t time)
{
	int64_t	successor;

	successor = overlay->latest[room];
	while (!covers(overlay, successor, time))
		successor = overlay->successors[successor].outer;
	while (covers(overlay, overlay->successors[successor].inner, time))
		successor = overlay->successors[successor].inner;
	overlay->latest[room] = successor;
	return (overlay->successors[successor].to);
}
