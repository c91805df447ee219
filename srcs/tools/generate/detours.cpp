/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detours.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/* The start and the end are the first rooms. */
#define TERMINALS 2

/* In hundredths. It gives the school's five tunnels for four rooms. */
#define LOOP_CHANCE 45

/* A place on a lane, counted in rooms from the terminal of its side. */
static int32_t	lane_room(t_lane lane, int64_t depth, bool from_end)
{
	if (from_end)
		return ((int32_t)(lane.first + lane.rooms - 1 - depth));
	return ((int32_t)(lane.first + depth));
}

/* A chain of new rooms on its own row, between two old rooms or off one. */
static void	add_detour(t_builder *builder, const int32_t *ends, int64_t rooms)
{
	const t_colony	*colony = builder->colony;
	int32_t			last;
	int32_t			room;
	t_place			place;

	place = place_at(ft_min(colony_place(colony, ends[0]).x,
				colony_place(colony, ends[1]).x), builder->free_row++);
	last = ends[0];
	while (rooms-- > 0)
	{
		place.x++;
		room = builder_room(builder, place);
		builder_tunnel(builder, last, room);
		ft_ints_push(builder->pool, &builder->parents, last);
		last = room;
	}
	if (ends[1] != ends[0])
		builder_tunnel(builder, last, ends[1]);
}

/* From a terminal into a lane, by a longer way than the lane's own. */
void	add_terminal_detour(t_builder *builder, t_lane lane, bool from_end)
{
	const int64_t	depth = random_between(builder->random, 0,
			lane.rooms / 2 - 1);
	int32_t			ends[2];

	ends[0] = builder->colony->start;
	if (from_end)
		ends[0] = builder->colony->end;
	ends[1] = lane_room(lane, depth, from_end);
	add_detour(builder, ends, depth + random_between(builder->random, 2, 12));
}

/*
** A dead end, or a loop back to a room a few parents up. The loop is longer
** than the way that it goes round, so it is never a shortcut.
*/
void	add_branch(t_builder *builder)
{
	const int32_t	*parents = builder->parents.at;
	const int64_t	rooms = random_between(builder->random, 1, 2);
	int64_t			steps;
	int32_t			ends[2];

	ends[0] = (int32_t)random_between(builder->random, TERMINALS,
			builder->colony->rooms - 1);
	ends[1] = ends[0];
	steps = rooms * random_chance(builder->random, LOOP_CHANCE);
	while (steps-- > 0 && parents[ends[1]] >= TERMINALS)
		ends[1] = parents[ends[1]];
	add_detour(builder, ends, rooms);
}

/* From one lane to another, on one side of their waists. */
void	add_crossing(t_builder *builder, t_lane a, t_lane b)
{
	const bool		from_end = random_chance(builder->random, 50);
	const int64_t	depth = random_between(builder->random, 0, ft_min(a.rooms,
				b.rooms) / 2 - 1);
	int32_t			ends[2];

	ends[0] = lane_room(a, depth, from_end);
	ends[1] = lane_room(b, depth, from_end);
	add_detour(builder, ends, random_between(builder->random, 2, 8));
}
