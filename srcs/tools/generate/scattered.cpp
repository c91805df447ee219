/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   scattered.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

#define DEFAULT_ROOMS 1000
#define ROOMS_AN_ANT 10
#define PILLAR_CHANCE 40
#define ROWS_A_DOOR 8

/* Pillars stand only on odd rows and columns, so they cut no room off. */
static void	add_floor(t_builder *builder, int32_t *above, int64_t side,
	t_place cell)
{
	int32_t	room;

	room = NO_ROOM;
	if (cell.x % 2 == 0 || cell.y % 2 == 0 || !random_chance(builder->random,
			PILLAR_CHANCE))
	{
		room = builder_room(builder, cell);
		link_left_and_up(builder, above, cell, room);
		if (builder->colony->end != NO_ROOM && cell.x == side - 1
			&& cell.y % ROWS_A_DOOR == 0)
			builder_tunnel(builder, room, builder->colony->end);
	}
	above[cell.x] = room;
}

/* One room for each ant, in order, and every choice of them is as likely. */
static void	pick_rooms(t_builder *builder, t_ints *picked)
{
	const t_colony	*colony = builder->colony;
	int32_t			room;

	room = colony->end + 1;
	while (room < colony->rooms)
	{
		if (random_between(builder->random, 1, colony->rooms - room)
			<= colony->ants - (int64_t)picked->count)
			ft_ints_push(builder->pool, picked, room);
		room++;
	}
}

int64_t	scattered_rooms(const t_recipe *recipe)
{
	if (recipe->rooms == 0)
		return (ft_max(DEFAULT_ROOMS, ROOMS_AN_ANT * recipe->ants));
	return (ft_max(recipe->rooms, 2 * recipe->ants));
}

/* A hall with pillars. An evacuation has doors along its right side. */
void	add_scattered(t_builder *builder, const t_recipe *recipe)
{
	const int64_t	side = square_side(scattered_rooms(recipe) * 10 / 9);
	int32_t			*above;
	int64_t			at;

	builder->colony->ants = recipe->ants;
	if (recipe->ants == 0)
		builder->colony->ants = ft_max(1, scattered_rooms(recipe)
				/ ROOMS_AN_ANT);
	if (recipe->kind == KIND_EVACUATION)
		builder->colony->end = builder_room(builder,
				place_at(side + 1 + side / 8, side / 2));
	above = (int32_t *)ft_alloc(builder->pool, side, sizeof(int32_t));
	at = -1;
	while (++at < side * side)
		add_floor(builder, above, side, place_at(at % side, at / side));
	pick_rooms(builder, &builder->colony->placed);
	if (recipe->kind == KIND_GOALS)
		pick_rooms(builder, &builder->colony->goals);
}
