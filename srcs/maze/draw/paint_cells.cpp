/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   paint_cells.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/* Without a branch, for the many cells of a large maze. Paper hides nothing. */
static uint8_t	cell_ink(uint8_t cell, uint8_t mark, uint8_t under)
{
	const uint8_t	ink = (uint8_t)(!(cell & (CELL_FLOOR | CELL_MARGIN))
			* INK_WALL + ((mark & (MARK_GIVEN_UP | MARK_ROUTE))
				== MARK_GIVEN_UP) * INK_GIVEN_UP);

	return ((uint8_t)(ink | (under & -(ink == INK_PAPER))));
}

/* Each run of cells with that ink is one box. */
static void	paint_runs(t_painter *painter, int64_t y, t_ink ink)
{
	const t_maze	*maze = painter->maze;
	const uint8_t	*cells = maze_cells(maze) + y * maze->width;
	const uint8_t	*marks = painter->trail->marks + y * maze->width;
	int64_t			first;
	int64_t			x;

	x = maze->box.left;
	while (x < maze->box.right)
	{
		first = x;
		while (x < maze->box.right && cell_ink(cells[x], marks[x], 0) == ink)
			x++;
		if (x > first)
			paint_box(painter, box_at(first * painter->pitch,
					y * painter->pitch, (x - first) * painter->pitch
					+ painter->wall, painter->pitch + painter->wall), ink);
		x++;
	}
}

/* Where a cell is a pixel, a row is written straight to the canvas. */
static void	paint_pixels(t_painter *painter, int64_t y, int64_t end)
{
	const t_maze	*maze = painter->maze;
	const uint8_t	*cells = maze_cells(maze) + y * maze->width;
	const uint8_t	*marks = painter->trail->marks + y * maze->width;
	uint8_t			*pixels;
	int64_t			x;

	pixels = painter->canvas->pixels + y * maze->width;
	x = maze->box.left - 1;
	while (++x < end)
		pixels[x] = cell_ink(cells[x], marks[x], pixels[x]);
}

static void	paint_thin_walls(t_painter *painter, int64_t y)
{
	const t_maze	*maze = painter->maze;
	const int64_t	pitch = painter->pitch;
	const int64_t	wall = painter->wall;
	int64_t			x;

	x = 0;
	while (x < maze->width)
	{
		if (maze_has_wall(maze, x, y, NORTH))
			paint_box(painter, box_at(x * pitch, y * pitch, pitch + wall, wall),
				INK_WALL);
		if (maze_has_wall(maze, x, y, WEST))
			paint_box(painter, box_at(x * pitch, y * pitch, wall, pitch + wall),
				INK_WALL);
		if (y == maze->height - 1 && maze_has_wall(maze, x, y, SOUTH))
			paint_box(painter, box_at(x * pitch, (y + 1) * pitch, pitch + wall,
					wall), INK_WALL);
		x++;
	}
	if (maze_has_wall(maze, x - 1, y, EAST))
		paint_box(painter, box_at(x * pitch, y * pitch, wall, pitch + wall),
			INK_WALL);
}

/* The tint first, and the walls over it. */
void	paint_cells(t_painter *painter)
{
	const t_box	box = painter->maze->box;
	const bool	by_pixels = painter->canvas && painter->pitch == 1;
	int64_t		y;

	y = box.top;
	while (!by_pixels && y < box.bottom)
		paint_runs(painter, y++, INK_GIVEN_UP);
	y = box.top;
	while (y < box.bottom)
	{
		if (by_pixels)
			paint_pixels(painter, y++, box.right);
		else if (painter->maze->has_thin_walls)
			paint_thin_walls(painter, y++);
		else
			paint_runs(painter, y++, INK_WALL);
	}
}
