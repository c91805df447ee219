/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   roads.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** A square of crossings. Every row is a street and every few are main roads,
** as are every few columns. Between those, some streets are one-way or missing.
*/

#define USUAL_ROOMS 400
#define ANTS_A_CROSSING 100
#define STREETS_A_MAIN_ROAD 4
#define MAIN_ROAD_CAPACITY 30
#define MISSING_CHANCE 20
#define ONE_WAY_CHANCE 30

/* `line` is its row or its column. Returns its tags. */
static int32_t	*add_street(t_builder *builder, int32_t from, int32_t to,
	int64_t line)
{
	int32_t	*tags;

	tags = network_tunnel(builder, from, to, MAIN_ROAD_CAPACITY);
	tags[TAG_TURNS] = 2;
	if (line % STREETS_A_MAIN_ROAD == 0)
		return (tags);
	tags[TAG_CAPACITY] = (int32_t)random_between(builder->random, 4, 10);
	tags[TAG_TURNS] = (int32_t)random_between(builder->random, 3, 5);
	return (tags);
}

static void	add_junction(t_builder *builder, int32_t side, t_place place)
{
	const int32_t	room = builder->colony->rooms;
	const bool		is_main = place.x % STREETS_A_MAIN_ROAD == 0;
	int32_t			*tags;

	tagged_room(builder, "row%l_%l", place, place_at(place.x + 2, place.y
			+ 2))[TAG_CAPACITY] = UNLIMITED;
	ft_ints_push(builder->pool, &builder->homes, room);
	if (place.x > 0)
		add_street(builder, room - 1, room, place.y);
	if (place.y == 0
		|| (!is_main && random_chance(builder->random, MISSING_CHANCE)))
		return ;
	if (place.x % 2 == 0)
		tags = add_street(builder, room - side, room, place.x);
	else
		tags = add_street(builder, room, room - side, place.x);
	if (!is_main && random_chance(builder->random, ONE_WAY_CHANCE))
		tags[TAG_ONE_WAY] = UNLIMITED;
}

/* From a crossing on the edge, straight out of the town. */
static void	add_highway(t_builder *builder, const char *name, int32_t side,
	t_place from)
{
	const t_place	place = place_at(from.x + 2 - 2 * (int64_t)(from.x == 0)
			+ 2 * (int64_t)(from.x == side - 1), from.y + 2
			- 2 * (int64_t)(from.y == 0) + 2 * (int64_t)(from.y == side - 1));
	int32_t			*tags;

	tagged_room(builder, name, place, place)[TAG_EXIT] = UNLIMITED;
	tags = network_tunnel(builder, (int32_t)(from.y * side + from.x),
			builder->colony->rooms - 1,
			random_between(builder->random, 40, 90));
	tags[TAG_TURNS] = 5;
	tags[TAG_ONE_WAY] = UNLIMITED;
}

void	add_roads(t_builder *builder, const t_recipe *recipe)
{
	const t_range	usual = {USUAL_ROOMS, USUAL_ROOMS};
	const int32_t	side = (int32_t)ft_max(3, square_side(random_unless_given(
					builder->random, recipe->rooms, usual)));
	const int64_t	middle = ft_max(1, side / 2 - side / 2
			% STREETS_A_MAIN_ROAD);

	while (builder->colony->rooms < side * side)
		add_junction(builder, side, place_at(builder->colony->rooms % side,
				builder->colony->rooms / side));
	add_highway(builder, "north", side, place_at(middle, 0));
	add_highway(builder, "east", side, place_at(side - 1, middle));
	add_highway(builder, "south", side, place_at(middle, side - 1));
	add_highway(builder, "west", side, place_at(0, middle));
	network_finish(builder, recipe, ft_min(ANTS_A_CROSSING,
			ANTS_A_CROSSING * USUAL_ROOMS / side / side));
}
