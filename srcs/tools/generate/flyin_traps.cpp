/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_traps.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** A unit is three traps side by side. With LEAST_DRONES to MOST_DRONES a unit,
** the optimum is late enough that each trap's best routes are needed.
*/

#define LEAST_DRONES 40
#define MOST_DRONES 70
#define UNIT_ZONES 13
#define UNIT_WIDTH 12
#define UNIT_ROWS 10

static const t_range	g_detour_rooms = {2, 3};

static void	set_capacities(t_builder *builder, int32_t zones, int32_t links)
{
	builder->capacity = zones;
	builder->link_capacity = links;
}

/* The slowest route and the widest: it pays only for many drones. */
static void	add_restricted_route(t_builder *builder, int64_t y)
{
	set_capacities(builder, 3, 3);
	builder->kind = ROOM_RESTRICTED;
	builder_chain(builder, chain_of(builder->colony->start,
			builder->colony->end, 3, y));
	builder->kind = ROOM_NORMAL;
}

/* Its zones hold many drones, and its links let one through in a turn. */
static void	add_narrow_route(t_builder *builder, int64_t y)
{
	set_capacities(builder, (int32_t)random_between(builder->random, 5, 9), 1);
	builder_chain(builder, chain_of(builder->colony->start,
			builder->colony->end, 3, y));
}

/* By default even the largest has fewer drones than the usual MAX_ANTS. */
void	add_flyin_traps(t_builder *builder, const t_recipe *recipe)
{
	t_range	drones;
	int64_t	units;
	int64_t	y;

	units = ft_max(1, recipe->rooms / UNIT_ZONES);
	drones.least = units * LEAST_DRONES;
	drones.most = units * MOST_DRONES;
	builder->colony->ants = random_unless_given(builder->random, recipe->ants,
			drones);
	builder_ends(builder, UNIT_WIDTH, units * UNIT_ROWS - 4);
	y = 0;
	while (y < units * UNIT_ROWS)
	{
		set_capacities(builder, 1, 1);
		add_zigzag(builder, y, 1, g_detour_rooms);
		add_narrow_route(builder, y + 4);
		add_restricted_route(builder, y + 6);
		y += UNIT_ROWS;
	}
}
