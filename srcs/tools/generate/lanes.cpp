/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lanes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** The school's maps: lanes from the start to the end, bridges between
** neighbouring lanes, and dead-end spurs in the rows between.
*/

#define LANE_PITCH 4

/* In the order of t_kind. */
static const t_shape	g_shapes[] = {
{{120, 420}, {1, 1}, 14, 50, 10, 1, 5},
{{450, 850}, {10, 16}, 3, 35, 5, 1, 5},
{{400, 500}, {130, 160}, 2, 40, 14, 1, 5},
{{2200, 3000}, {180, 450}, 2, 55, 55, 50, 4},
{{2900, 5400}, {150, 450}, 3, 45, 4, 1, 90}
};

static void	add_spur(t_builder *builder, int32_t from)
{
	t_place	place;
	int64_t	left;
	int32_t	room;

	place = colony_place(builder->colony, from);
	left = random_between(builder->random, 1, LANE_PITCH - 1);
	while (left-- > 0)
	{
		place.y++;
		room = builder_room(builder, place);
		builder_tunnel(builder, from, room);
		from = room;
	}
}

/* A room has at most one bridge up, so no tunnel is added twice. */
static void	add_branches(t_builder *builder, const t_shape *shape, t_lane lane,
		t_lane above)
{
	const int64_t	reach = 1 + above.rooms * shape->jump / 100;
	int64_t			level;
	int64_t			landing;
	int32_t			at;

	at = 0;
	while (at < lane.rooms)
	{
		if (random_chance(builder->random, shape->spurs))
			add_spur(builder, lane.first + at);
		if (above.rooms > 0 && random_chance(builder->random, shape->bridges))
		{
			level = (int64_t)at * above.rooms / lane.rooms;
			landing = random_between(builder->random, ft_max(0, level - reach),
					ft_min(above.rooms - 1, level + reach));
			builder_tunnel(builder, lane.first + at,
				above.first + (int32_t)landing);
		}
		at++;
	}
}

/* Lanes of `mean` rooms, give or take the spread, all drawn equally wide. */
static void	add_bundle(t_builder *builder, const t_shape *shape, int64_t lanes,
		int64_t mean)
{
	const int64_t	spread = mean * shape->spread / 100;
	t_lane			above;
	t_lane			lane;
	int64_t			rooms;
	int64_t			y;

	builder_ends(builder, 2 * (mean + spread + 1), (lanes - 1) * LANE_PITCH);
	ft_zero(&above, sizeof(above));
	y = 0;
	while (y < lanes * LANE_PITCH)
	{
		rooms = random_between(builder->random, mean - spread, mean + spread);
		lane = builder_chain(builder, chain_of(builder->colony->start,
					builder->colony->end, rooms, y));
		add_branches(builder, shape, lane, above);
		above = lane;
		y += LANE_PITCH;
	}
}

/* A spur has two rooms on average; the lanes get the rest. */
void	add_lanes(t_builder *builder, const t_recipe *recipe)
{
	const t_shape	*shape = g_shapes + recipe->kind;
	int64_t			rooms;
	int64_t			lanes;

	rooms = random_unless_given(builder->random, recipe->rooms, shape->rooms);
	rooms = (rooms - 2) * 100 / (100 + 2 * shape->spurs);
	lanes = square_side(rooms / shape->slimness);
	add_bundle(builder, shape, lanes, ft_max(1, rooms / lanes));
	builder->colony->ants = random_unless_given(builder->random, recipe->ants,
			shape->ants);
}
