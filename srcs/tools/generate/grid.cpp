/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grid.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

#define DEFAULT_ROOMS 1000
#define HOLE_CHANCE 10
#define WALL_CHANCE 40
#define ANTS_A_ROW 10

/*
** The open row is a green wave: an ant that leaves in turn 1, or a whole number
** of periods later, finds each of its rooms open on arrival.
*/
static void	random_cycle(t_builder *builder, t_grid *grid, t_place cell)
{
	int64_t	turn;

	turn = 0;
	while (turn < grid->period)
		grid->digits[turn++] = (char)('0' + random_chance(builder->random,
					WALL_CHANCE));
	if (cell.y == grid->open_row)
		grid->digits[(cell.x + 1) % grid->period] = '0';
	colony_add_cycle(builder->colony, builder->pool,
		ft_slice(grid->digits, grid->period));
}

/* `above` holds the last room added in each column, or NO_ROOM for a hole. */
void	link_left_and_up(t_builder *builder, const int32_t *above, t_place cell,
	int32_t room)
{
	if (cell.x > 0 && above[cell.x - 1] != NO_ROOM)
		builder_tunnel(builder, above[cell.x - 1], room);
	if (cell.y > 0 && above[cell.x] != NO_ROOM)
		builder_tunnel(builder, above[cell.x], room);
}

/* The room, with its tunnels; NO_ROOM for a hole. */
static int32_t	add_cell(t_builder *builder, t_grid *grid, t_place cell)
{
	int32_t	room;

	if (cell.y != grid->open_row && random_chance(builder->random, HOLE_CHANCE))
		return (NO_ROOM);
	if (grid->period > 0)
		random_cycle(builder, grid, cell);
	room = builder_room(builder, place_at(grid->margin + cell.x, cell.y));
	if (cell.x == 0)
		builder_tunnel(builder, builder->colony->start, room);
	link_left_and_up(builder, grid->above, cell, room);
	if (cell.x == grid->side - 1)
		builder_tunnel(builder, room, builder->colony->end);
	return (room);
}

static void	lay_out(t_grid *grid, t_builder *builder, const t_recipe *recipe)
{
	int64_t	rooms;

	rooms = recipe->rooms;
	if (rooms == 0)
		rooms = DEFAULT_ROOMS;
	grid->side = square_side(rooms * 100 / (100 - HOLE_CHANCE));
	grid->margin = 1 + grid->side / 8;
	grid->open_row = random_between(builder->random, 0, grid->side - 1);
	grid->period = 0;
	if (recipe->kind == KIND_CHANGING)
		grid->period = recipe->patterns;
	grid->above = (int32_t *)ft_alloc(builder->pool, grid->side,
			sizeof(int32_t));
	grid->digits = (char *)ft_alloc(builder->pool, recipe->patterns, 1);
}

/* One row has no hole and the start no walls, so every ant gets out. */
void	add_grid(t_builder *builder, const t_recipe *recipe)
{
	t_grid	grid;
	t_place	cell;
	int64_t	at;

	lay_out(&grid, builder, recipe);
	builder->colony->ants = recipe->ants;
	if (recipe->ants == 0)
		builder->colony->ants = ANTS_A_ROW * grid.side;
	builder_ends(builder, grid.side - 1 + 2 * grid.margin, grid.side);
	at = 0;
	while (at < grid.side * grid.side)
	{
		cell = place_at(at % grid.side, at / grid.side);
		grid.above[cell.x] = add_cell(builder, &grid, cell);
		at++;
	}
}
