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

#include "site.h"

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

static void	dig_spur(t_site *site, int32_t from)
{
	t_place	place;
	int64_t	left;
	int32_t	room;

	place = colony_place(site->colony, from);
	left = draw_between(site->random, 1, LANE_PITCH - 1);
	while (left-- > 0)
	{
		place.y++;
		room = site_room(site, place);
		site_tunnel(site, from, room);
		from = room;
	}
}

/* A room has at most one bridge up, so no tunnel is dug twice. */
static void	dig_branches(t_site *site, const t_shape *shape, t_lane lane,
		t_lane above)
{
	const int64_t	reach = 1 + above.rooms * shape->jump / 100;
	int64_t			level;
	int64_t			landing;
	int32_t			at;

	at = 0;
	while (at < lane.rooms)
	{
		if (draw_chance(site->random, shape->spurs))
			dig_spur(site, lane.first + at);
		if (above.rooms > 0 && draw_chance(site->random, shape->bridges))
		{
			level = (int64_t)at * above.rooms / lane.rooms;
			landing = draw_between(site->random, ft_max(0, level - reach),
					ft_min(above.rooms - 1, level + reach));
			site_tunnel(site, lane.first + at, above.first + (int32_t)landing);
		}
		at++;
	}
}

/* Lanes of `mean` rooms, give or take the spread, all drawn equally wide. */
static void	dig_bundle(t_site *site, const t_shape *shape, int64_t lanes,
		int64_t mean)
{
	const int64_t	spread = mean * shape->spread / 100;
	t_lane			above;
	t_lane			lane;
	int64_t			rooms;
	int64_t			y;

	site_ends(site, 2 * (mean + spread + 1), (lanes - 1) * LANE_PITCH);
	ft_zero(&above, sizeof(above));
	y = 0;
	while (y < lanes * LANE_PITCH)
	{
		rooms = draw_between(site->random, mean - spread, mean + spread);
		lane = site_chain(site, chain_of(site->colony->start, site->colony->end,
					rooms, y));
		dig_branches(site, shape, lane, above);
		above = lane;
		y += LANE_PITCH;
	}
}

/* A spur has two rooms on average; the lanes get the rest. */
void	dig_lanes(t_site *site, const t_recipe *recipe)
{
	const t_shape	*shape = g_shapes + recipe->kind;
	int64_t			rooms;
	int64_t			lanes;

	rooms = draw_unless_given(site->random, recipe->rooms, shape->rooms);
	rooms = (rooms - 2) * 100 / (100 + 2 * shape->spurs);
	lanes = square_side(rooms / shape->slimness);
	dig_bundle(site, shape, lanes, ft_max(1, rooms / lanes));
	site->colony->ants = draw_unless_given(site->random, recipe->ants,
			shape->ants);
}
