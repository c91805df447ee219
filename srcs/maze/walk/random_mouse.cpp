/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   random_mouse.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* It gives up after so many steps for each place, and so many in all. */
#define STEPS_A_PLACE 1000
#define MOST_STEPS 50000000

/* Any open way but back, each as likely as the others. */
static int32_t	random_way(const t_passages *passages, t_random *random,
	int32_t place, int32_t behind)
{
	const int32_t	first = first_arc(passages, place);
	const int32_t	arcs = first_arc(passages, place + 1) - first;
	int32_t			next;

	if (behind != NO_ROOM && arcs <= DIRECTIONS && count_ways(passages, place)
		== 1)
		return (behind);
	next = NO_ROOM;
	while (next == NO_ROOM || next == behind)
		next = arc_target(passages, first + (int32_t)ft_random_below(random,
					arcs));
	return (next);
}

/* It remembers nothing, and turns round only in a dead end. */
void	walk_random_mouse(const t_passages *passages, t_trail *trail)
{
	const int64_t	patience = ft_min(MOST_STEPS, (int64_t)STEPS_A_PLACE
			* passages->places);
	t_walking		walking;
	t_random		random;
	int32_t			behind;
	int32_t			next;

	if (count_ways(passages, passages->start) == 0)
		return ;
	walking_open(&walking, passages, trail);
	random.state = passages->seed;
	behind = NO_ROOM;
	while (!is_exit(passages, walking.place) && trail->walked < patience)
	{
		next = random_way(passages, &random, walking.place, behind);
		behind = walking.place;
		walking_enter(&walking, next);
	}
	walking_finish(&walking);
	if (trail->route.count == 0)
		trail->failure = "gives up";
}
