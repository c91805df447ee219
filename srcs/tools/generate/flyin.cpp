/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** A Fly-in map like the school's: columns of zones of every kind, each linked
** to the next column. One row has no blocked zone, so there is always a route.
*/

#define SMALL_ZONES 24
#define BIG_ZONES 3000
#define MOST_CAPACITY 4
#define DRONES_A_ROW 5
#define DIAGONAL_CHANCE 35

static t_room_kind	random_kind(t_random *random, bool may_block)
{
	const int64_t	hundredths = random_between(random, 0, 99);

	if (hundredths < 20)
		return (ROOM_RESTRICTED);
	if (hundredths < 30)
		return (ROOM_PRIORITY);
	if (hundredths < 38 && may_block)
		return (ROOM_BLOCKED);
	return (ROOM_NORMAL);
}

static void	add_random_link(t_builder *builder, int32_t a, int32_t b)
{
	builder->link_capacity = (int32_t)random_between(builder->random, 1,
			MOST_CAPACITY - 1);
	builder_tunnel(builder, a, b);
}

/* Zones are added column by column, so the one to the left is `rows` back. */
static void	add_cell(t_builder *builder, t_place cell, t_place size,
	int64_t open_row)
{
	const int32_t	rows = (int32_t)size.y;
	int32_t			zone;

	builder->kind = random_kind(builder->random, cell.y != open_row);
	builder->capacity = (int32_t)random_between(builder->random, 1,
			MOST_CAPACITY);
	zone = builder_room(builder, place_at(cell.x + 1, cell.y));
	if (cell.x == 0)
		add_random_link(builder, builder->colony->start, zone);
	else
		add_random_link(builder, zone - rows, zone);
	if (cell.x > 0 && cell.y > 0 && random_chance(builder->random,
			DIAGONAL_CHANCE))
		add_random_link(builder, zone - rows - 1, zone);
	if (cell.x > 0 && cell.y < rows - 1 && random_chance(builder->random,
			DIAGONAL_CHANCE))
		add_random_link(builder, zone - rows + 1, zone);
	if (cell.x == size.x - 1)
		add_random_link(builder, zone, builder->colony->end);
}

void	add_flyin_grid(t_builder *builder, const t_recipe *recipe)
{
	t_place	size;
	int64_t	zones;
	int64_t	open_row;
	int64_t	at;

	zones = SMALL_ZONES;
	if (recipe->kind == KIND_FLYIN_BIG)
		zones = BIG_ZONES;
	if (recipe->rooms > 0)
		zones = recipe->rooms;
	size.y = square_side(zones * 2 / 3);
	size.x = ft_max(1, zones / size.y);
	open_row = random_between(builder->random, 0, size.y - 1);
	builder->colony->ants = recipe->ants;
	if (recipe->ants == 0)
		builder->colony->ants = DRONES_A_ROW * size.y;
	builder_ends(builder, size.x + 1, size.y - 1);
	at = 0;
	while (at < size.x * size.y)
	{
		add_cell(builder, place_at(at / size.y, at % size.y), size, open_row);
		at++;
	}
}
