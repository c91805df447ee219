/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trail.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* The route was collected from the end: it is turned round, and marked. */
void	trail_finish(t_trail *trail)
{
	size_t	at;

	ft_reverse(trail->route.at, trail->route.count);
	at = trail->route.count;
	while (at-- > 0)
		trail->marks[trail->route.at[at]] |= MARK_ROUTE;
}

/* For a walker that sees the whole maze, and so walks only its route. */
void	trail_walk_route(t_trail *trail, const t_passages *passages)
{
	size_t	at;

	at = 0;
	while (++at < trail->route.count)
	{
		trail->walked++;
		if (passages->on_step)
			passages->on_step(passages->context, trail->route.at[at]);
	}
}

void	walking_open(t_walking *walking, const t_passages *passages,
	t_trail *trail)
{
	walking->passages = passages;
	walking->trail = trail;
	walking->place = passages->start;
	walking->entered_from = (int32_t *)ft_alloc(passages->pool,
			passages->places, sizeof(int32_t));
	walking->entered_from[passages->start] = NO_ROOM;
	trail->marks[passages->start] = MARK_GIVEN_UP;
}

void	walking_enter(t_walking *walking, int32_t place)
{
	const t_passages	*passages = walking->passages;

	if (!walking->trail->marks[place])
		walking->entered_from[place] = walking->place;
	walking->trail->marks[place] = MARK_GIVEN_UP;
	walking->trail->walked++;
	walking->place = place;
	if (passages->on_step)
		passages->on_step(passages->context, place);
}

/* There is a route if the walker stands at an exit. */
void	walking_finish(t_walking *walking)
{
	int32_t	place;

	place = walking->place;
	if (!is_exit(walking->passages, place))
		place = NO_ROOM;
	while (place != NO_ROOM)
	{
		ft_ints_push(walking->passages->pool, &walking->trail->route, place);
		place = walking->entered_from[place];
	}
	ft_free(walking->passages->pool, walking->entered_from);
	trail_finish(walking->trail);
}
