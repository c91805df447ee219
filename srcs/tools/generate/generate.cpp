/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

bool	generate_accepts(const t_recipe *recipe, t_io *io)
{
	if (recipe->kind == KIND_CHANGING
		&& recipe->rooms > GENERATE_TIMED_ROOMS)
		return (ft_refuse(io, "--changing takes --rooms up to %d, for the "
				"limit on rooms x turns", GENERATE_TIMED_ROOMS));
	if ((recipe->kind == KIND_EVACUATION || recipe->kind == KIND_GOALS)
		&& scattered_rooms(recipe) > GENERATE_TIMED_ROOMS)
		return (ft_refuse(io, "%l rooms pass the limit of %d for scattered "
				"ants", scattered_rooms(recipe), GENERATE_TIMED_ROOMS));
	if ((recipe->kind == KIND_BUILDING || recipe->kind == KIND_ROADS)
		&& recipe->rooms > GENERATE_NETWORK_ROOMS)
		return (ft_refuse(io, "--building and --roads take --rooms up to %d",
				GENERATE_NETWORK_ROOMS));
	if (recipe->kind >= KIND_FLYIN && recipe->rooms > GENERATE_FLYIN_ZONES)
		return (ft_refuse(io, "--flyin takes --rooms up to %d",
				GENERATE_FLYIN_ZONES));
	return (recipe->kind != KIND_TRAP || traps_accept(recipe, io));
}

/* Listed as added, the tunnels would hand a solver the routes. */
static void	shuffle_tunnels(t_ints *tunnels, t_random *random)
{
	int32_t	*last;
	int32_t	*other;
	int32_t	held[2];
	int64_t	left;
	int64_t	side;

	left = (int64_t)tunnels->count / 2;
	while (left-- > 0)
	{
		last = tunnels->at + 2 * left;
		other = tunnels->at + 2 * random_between(random, 0, left);
		side = random_between(random, 0, 1);
		held[0] = other[side];
		held[1] = other[1 - side];
		other[0] = last[0];
		other[1] = last[1];
		last[0] = held[0];
		last[1] = held[1];
	}
}

static void	add_rooms_and_tunnels(t_builder *builder, const t_recipe *recipe)
{
	if (recipe->kind < KIND_BIG)
		add_lanes(builder, recipe);
	else if (recipe->kind == KIND_BIG)
		add_school_big(builder, recipe);
	else if (recipe->kind == KIND_TRAP)
		add_traps(builder, recipe);
	else if (recipe->kind == KIND_FLYIN_TRAP)
		add_flyin_traps(builder, recipe);
	else if (recipe->kind >= KIND_FLYIN_EASY)
		add_flyin_level(builder, recipe);
	else if (recipe->kind >= KIND_FLYIN)
		add_flyin_grid(builder, recipe);
	else if (recipe->kind == KIND_BUILDING)
		add_building(builder, recipe);
	else if (recipe->kind == KIND_ROADS)
		add_roads(builder, recipe);
	else if (recipe->kind > KIND_CHANGING)
		add_scattered(builder, recipe);
	else
		add_grid(builder, recipe);
}

/* Solvable, with unique places and no repeated tunnel. */
static void	build_colony(t_colony *colony, t_pool *pool, t_recipe *recipe)
{
	t_builder	builder;

	colony_open(colony, pool);
	ft_zero(&builder, sizeof(builder));
	builder.colony = colony;
	builder.pool = pool;
	builder.is_flyin = recipe->kind >= KIND_FLYIN;
	builder.random = &recipe->random;
	builder.first_name = random_between(builder.random, 0, SHORT_NAMES - 1);
	add_rooms_and_tunnels(&builder, recipe);
	if (recipe->kind <= KIND_TRAP)
		shuffle_tunnels(&colony->tunnels, builder.random);
}

/*
** The school's kinds say their fewest turns in a comment. A colony over time is
** solved too if it may pass the limit: at worst its ants go one a period, and
** each through every room.
*/
const t_error	*generate_map(t_writer *out, t_pool *pool, t_recipe *recipe)
{
	const bool	tells_optimum = recipe->kind <= KIND_TRAP
		|| recipe->kind >= KIND_FLYIN;
	t_colony	colony;
	t_plan		*plan;
	t_writer	remark;

	build_colony(&colony, pool, recipe);
	plan = (t_plan *)ft_alloc(pool, 1, sizeof(t_plan));
	if ((tells_optimum
			|| (recipe->kind == KIND_CHANGING && colony.rooms + colony.ants
				* recipe->patterns >= ROOM_TURN_LIMIT / colony.rooms))
		&& !plan_make(plan, pool, &colony, plan_default_goal()))
		return (&plan->error);
	ft_writer_open(&remark, pool, FT_KEEP);
	if (tells_optimum)
		ft_print(&remark, "#Here is the number of lines required: %l\n",
			plan->turns);
	map_write(&colony, out, ft_written(&remark));
	return (NULL);
}
