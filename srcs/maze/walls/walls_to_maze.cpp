/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walls_to_maze.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

/* A wall stands if either of its cells has it. */
static int	cell_of(const t_walls *walls, int64_t x, int64_t y)
{
	const uint8_t	*sides = walls->sides + y * walls->width + x;
	int				cell;

	cell = CELL_FLOOR | !!(*sides & SIDES_START) * CELL_START
		| !!(*sides & SIDES_EXIT) * CELL_EXIT;
	if (y > 0 && (*sides & 1 << NORTH || sides[-walls->width] & 1 << SOUTH))
		cell |= CELL_WALL_NORTH;
	if (x > 0 && (*sides & 1 << WEST || sides[-1] & 1 << EAST))
		cell |= CELL_WALL_WEST;
	if ((y == 0 && !(*sides & 1 << NORTH)) || (y == walls->height - 1
			&& !(*sides & 1 << SOUTH)))
		cell |= CELL_OPENING | CELL_GAP_TOP_BOTTOM;
	if ((x == 0 && !(*sides & 1 << WEST)) || (x == walls->width - 1
			&& !(*sides & 1 << EAST)))
		cell |= CELL_OPENING | CELL_GAP_SIDE;
	return (cell);
}

void	walls_to_maze(t_maze *maze, t_pool *pool, const t_walls *walls)
{
	uint8_t	*row;
	int64_t	x;
	int32_t	cell;
	int		direction;

	maze->width = walls->width;
	maze->has_thin_walls = true;
	while (maze->height < walls->height)
	{
		row = maze_add_row(maze, pool);
		x = maze->width;
		while (x-- > 0)
			row[x] = (uint8_t)cell_of(walls, x, maze->height - 1);
	}
	cell = walls_disagreement(walls, &direction);
	if (cell != NO_ROOM)
		ft_print(&maze->warning, "cell %l,%l and its neighbour disagree on "
			"their wall, which is taken to stand", cell % walls->width,
			cell / walls->width);
}

/* Its ends must lie inside it. */
void	hex_to_maze(t_maze *maze, t_pool *pool, const t_hex *hex)
{
	maze_begin(maze, FORMAT_HEX);
	walls_to_maze(maze, pool, &hex->walls);
	maze_seal(maze, pool);
	maze->start = (int32_t)(hex->ends[0].y * maze->width + hex->ends[0].x);
	maze_cells(maze)[maze->start] |= CELL_START;
	maze_cells(maze)[hex->ends[1].y * maze->width + hex->ends[1].x]
	|= CELL_EXIT;
}
