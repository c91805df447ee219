/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   building.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** A floor is a corridor of halls, each with an office on either side. Stairs
** stand at its ends and in its middle, and lead down to a door each. A fire
** closes those in the middle.
*/

#define USUAL_ROOMS 300
#define ANTS_AN_OFFICE 8
#define STAIRCASES 3
#define ROOMS_A_HALL 3

/* The columns that a hall takes on the plan, and the rows that a floor does. */
#define PITCH 4

static void	add_hall(t_builder *builder, t_place number, t_place place)
{
	static const char	*offices[] = {"north%l_%l", "south%l_%l"};
	const int32_t		hall = builder->colony->rooms;
	int					side;

	tagged_room(builder, "hall%l_%l", number, place)[TAG_CAPACITY] = 20;
	if (number.x > 1)
		network_tunnel(builder, hall - ROOMS_A_HALL, hall, 4)[TAG_TURNS] = 2;
	side = -1;
	while (++side < 2)
	{
		ft_ints_push(builder->pool, &builder->homes, builder->colony->rooms);
		tagged_room(builder, offices[side], number,
			place_at(place.x, place.y - 1 + 2 * (int64_t)side));
		network_tunnel(builder, builder->colony->rooms - 1, hall, 1);
	}
}

/* `size` is in halls and floors. The top floor is drawn at the top. */
static void	add_floor(t_builder *builder, t_place size, int64_t floor)
{
	int64_t	hall;

	hall = 0;
	while (hall++ < size.x)
		add_hall(builder, place_at(hall, floor),
			place_at(PITCH * hall, PITCH * (size.y - floor) + 1));
}

static void	add_staircase(t_builder *builder, t_place size, int64_t index,
	int32_t closes)
{
	static const char	*stairs[] = {"west%l", "centre%l", "east%l"};
	static const char	*doors[] = {"west_door", "centre_door", "east_door"};
	const int64_t		hall = index * (size.x - 1) / 2;
	int32_t				*tags;
	t_place				place;

	place = place_at(PITCH * (hall + 1) + 2 - 4 * (int64_t)(index == 0),
			PITCH * size.y + 2);
	tagged_room(builder, doors[index], place, place)[TAG_EXIT] = UNLIMITED;
	while (place.y > 2)
	{
		place.y -= PITCH;
		tags = tagged_room(builder, stairs[index],
				place_at(0, size.y - place.y / PITCH), place);
		tags[TAG_CAPACITY] = 15;
		tags[TAG_CLOSES] = closes;
		network_tunnel(builder, (int32_t)(ROOMS_A_HALL * (hall + size.x
					* (size.y - 1 - place.y / PITCH))),
			builder->colony->rooms - 1, 2);
		network_tunnel(builder, builder->colony->rooms - 1,
			builder->colony->rooms - 2,
			random_between(builder->random, 3, 5))[TAG_TURNS] = 4;
	}
}

void	add_building(t_builder *builder, const t_recipe *recipe)
{
	const t_range	usual = {USUAL_ROOMS, USUAL_ROOMS};
	const int64_t	halls = random_unless_given(builder->random, recipe->rooms,
			usual) / ROOMS_A_HALL;
	t_place			size;
	int64_t			at;

	size.x = ft_max(4, square_side(halls / 2));
	size.y = ft_max(1, halls / (size.x + 1));
	at = 0;
	while (at++ < size.y)
		add_floor(builder, size, at);
	at = -1;
	while (++at < STAIRCASES)
		add_staircase(builder, size, at, (int32_t)((at == 1) * size.y
				* random_between(builder->random, 3, 6)));
	network_finish(builder, recipe, ANTS_AN_OFFICE);
}
