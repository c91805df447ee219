/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   school_big.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** The school's big maps have a few disjoint routes, and the terminals have
** about as many tunnels again that lead to detours and dead ends:
**
**        .---detour---.                  .---detour---.
**     S--+---o---o----o---o--[waist]--o--o---o---o----+--E
**     |           \                        /             |
**     '------o-----o--o---o--[waist]--o---o--o---o-------'
**
** Each lane has a waist, and no detour leads from one side of the waists to the
** other. So the waists are a cut, and there are just as many routes as lanes.
*/

#define USUAL_ROOMS 2600
#define LANE_ROWS 4

static const t_range	g_rooms = {2200, 3200};
static const t_range	g_ants = {180, 450};
static const t_range	g_lanes = {7, 13};
static const t_range	g_lane_rooms = {22, 36};

/* At other sizes, lanes grow in number and in length with the square root. */
static int64_t	scaled(t_builder *builder, t_range usual, int64_t rooms)
{
	const int64_t	value = random_between(builder->random, usual.least,
			usual.most);

	if (rooms >= g_rooms.least && rooms <= g_rooms.most)
		return (value);
	return (value * square_side(rooms) / square_side(USUAL_ROOMS));
}

/* The waist has no parent, so no loop goes round it. */
static t_lane	add_lane(t_builder *builder, int64_t rooms, int64_t y)
{
	const t_lane	lane = builder_chain(builder,
			chain_of(builder->colony->start, builder->colony->end, rooms, y));
	int64_t			count;
	int				side;

	while (builder->parents.count < (size_t)builder->colony->rooms)
		ft_ints_push(builder->pool, &builder->parents,
			(int32_t)builder->parents.count - 1);
	builder->parents.at[lane.first] = NO_ROOM;
	builder->parents.at[lane.first + rooms / 2] = NO_ROOM;
	side = 0;
	while (side < 2)
	{
		count = random_between(builder->random, 1, 2);
		while (count-- > 0)
			add_terminal_detour(builder, lane, side);
		side++;
	}
	return (lane);
}

/* A lane has an odd number of rooms, and the one in the middle is its waist. */
void	add_school_big(t_builder *builder, const t_recipe *recipe)
{
	const int64_t	rooms = random_unless_given(builder->random, recipe->rooms,
			g_rooms);
	const int64_t	lanes = ft_max(1, scaled(builder, g_lanes, rooms));
	t_lane			above;
	t_lane			lane;
	int64_t			count;

	builder_ends(builder, 4 * square_side(rooms) + 8, (lanes - 1) * LANE_ROWS);
	builder->free_row = lanes * LANE_ROWS;
	count = 0;
	while (count < lanes)
	{
		lane = add_lane(builder, ft_max(3, scaled(builder, g_lane_rooms, rooms)
					| 1), LANE_ROWS * count);
		if (count++ > 0)
			add_crossing(builder, above, lane);
		above = lane;
	}
	while (builder->colony->rooms < rooms)
		add_branch(builder);
	builder->colony->ants = random_unless_given(builder->random, recipe->ants,
			g_ants);
}
