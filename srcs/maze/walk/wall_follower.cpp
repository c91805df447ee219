/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   wall_follower.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

#define CLOCKWISE 1
#define ANTICLOCKWISE -1

/* The first open arc after this one, round its place. There is one. */
static int32_t	next_open(const t_passages *passages, int32_t place,
	int32_t arc, int turn)
{
	const int32_t	first = first_arc(passages, place);
	const int32_t	count = first_arc(passages, place + 1) - first;

	arc = first + (arc - first + count + turn) % count;
	while (arc_target(passages, arc) == NO_ROOM)
		arc = first + (arc - first + count + turn) % count;
	return (arc);
}

/*
** In an open room the walker goes north to a wall. It begins with its back to a
** wall, where it has one.
*/
static int32_t	reach_wall(const t_passages *passages, t_walking *walking)
{
	int32_t	end;
	int32_t	arc;

	while (passages->maze && !is_exit(passages, walking->place)
		&& count_ways(passages, walking->place) == DIRECTIONS)
		walking_enter(walking, arc_target(passages, first_arc(passages,
					walking->place) + NORTH));
	arc = first_arc(passages, walking->place);
	end = first_arc(passages, walking->place + 1);
	while (arc < end - 1 && arc_target(passages, arc) != NO_ROOM)
		arc++;
	return (arc);
}

/*
** Clockwise from the way that it came in by, the first way is on its left. Each
** arc has one that follows it and one before it, so a walk that finds no exit
** comes back to its first arc.
*/
static void	follow_wall(const t_passages *passages, t_trail *trail, int turn)
{
	t_walking	walking;
	int32_t		first;
	int32_t		arc;

	if (count_ways(passages, passages->start) == 0)
		return ;
	walking_open(&walking, passages, trail);
	arc = reach_wall(passages, &walking);
	arc = next_open(passages, walking.place, arc, turn);
	first = NO_ARC;
	while (!is_exit(passages, walking.place) && arc != first)
	{
		if (first == NO_ARC)
			first = arc;
		walking_enter(&walking, arc_target(passages, arc));
		arc = next_open(passages, walking.place, arc_reverse(passages, arc),
				turn);
	}
	walking_finish(&walking);
	if (trail->route.count == 0)
		trail->failure = "goes round in circles";
}

void	walk_left_hand(const t_passages *passages, t_trail *trail)
{
	follow_wall(passages, trail, CLOCKWISE);
}

void	walk_right_hand(const t_passages *passages, t_trail *trail)
{
	follow_wall(passages, trail, ANTICLOCKWISE);
}
