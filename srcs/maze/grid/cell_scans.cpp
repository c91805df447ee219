/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cell_scans.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:50:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:50:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

/* Passes over all the cells, each written to take many at a time. */

int64_t	count_cells(const t_maze *maze, int bits)
{
	const uint8_t	*cells = maze_cells(maze);
	const uint8_t	wanted = (uint8_t)bits;
	int32_t			count;
	size_t			cell;

	count = 0;
	cell = 0;
	while (cell < maze->cells.size)
		count += (cells[cell++] & wanted) == wanted;
	return (count);
}

/* The first with any of those bits, in reading order; or NO_ROOM. */
int32_t	first_cell(const t_maze *maze, int bits)
{
	const uint64_t	in_each_byte = UINT64_MAX / 0xff * bits;
	size_t			cell;

	cell = 0;
	while (cell + 8 <= maze->cells.size
		&& !(ft_load(maze->cells.data + cell) & in_each_byte))
		cell += 8;
	while (cell < maze->cells.size && !(maze_cells(maze)[cell] & bits))
		cell++;
	if (cell == maze->cells.size)
		return (NO_ROOM);
	return ((int32_t)cell);
}

/* `next` is the cell beyond the side; `owner` is the one that has its wall. */
static uint8_t	way(uint8_t next, uint8_t owner, uint8_t wall, int direction)
{
	const uint8_t	blocks = (uint8_t)((~next & CELL_FLOOR) | (owner & wall));

	return ((uint8_t)(-(blocks == 0) & 1 << direction));
}

/* Without a branch, so that the compiler does many cells at once. */
static void	list_row(const t_maze *maze, int64_t y, uint8_t *__restrict ways,
	uint8_t exit_bit)
{
	const int64_t	width = maze->width;
	const uint8_t	*row = maze_cells(maze) + y * width;
	const uint8_t	*above = row - width * (y > 0);
	int64_t			x;

	x = -1;
	while (++x < width)
		ways[x] = way(above[x], row[x], CELL_WALL_NORTH, NORTH)
			| way(row[x + 1], row[x + 1], CELL_WALL_WEST, EAST)
			| way(row[x + width], row[x + width], CELL_WALL_NORTH, SOUTH)
			| (-((row[x] & CELL_EXIT) != 0) & exit_bit);
	x = 0;
	while (++x < width)
		ways[x] |= way(row[x - 1], row[x], CELL_WALL_WEST, WEST);
}

void	maze_list_ways(const t_maze *maze, uint8_t *ways, uint8_t exit_bit)
{
	int64_t	y;

	y = maze->height;
	while (y-- > 0)
		list_row(maze, y, ways + y * maze->width, exit_bit);
}
