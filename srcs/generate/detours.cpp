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

/* A place on a lane, counted in rooms from the terminal of its side. */
int32_t	lane_room(t_lane lane, int64_t depth, bool from_end)
{
	if (from_end)
		return ((int32_t)(lane.first + lane.rooms - 1 - depth));
	return ((int32_t)(lane.first + depth));
}

/*
** A chain of new rooms on a row of its own, between two old rooms or off one.
*/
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
** From one room to another on the same side: a loop, or a dead end where the
** two are one room. `side` collects the rooms.
*/
void	add_branch(t_builder *builder, t_ints *side)
{
	const int64_t	from = random_between(builder->random, 0,
			(int64_t)side->count - 1);
	int32_t			ends[2];
	int32_t			room;

	ends[0] = side->at[from];
	ends[1] = ends[0];
	if (random_chance(builder->random, 50))
		ends[1] = side->at[random_between(builder->random, 0,
				(int64_t)side->count - 1)];
	room = builder->colony->rooms;
	add_detour(builder, ends, random_between(builder->random, 1,
			3) + (ends[0] != ends[1]));
	while (room < builder->colony->rooms)
		ft_ints_push(builder->pool, side, room++);
}
