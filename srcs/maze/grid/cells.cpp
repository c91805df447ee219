/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cells.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

uint8_t	*maze_cells(const t_maze *maze)
{
	return ((uint8_t *)maze->cells.data);
}

/* The maze is sealed, so no step leaves it. */
int32_t	maze_step(const t_maze *maze, int32_t cell, int direction)
{
	const uint8_t	*cells = maze_cells(maze);
	int32_t			next;
	int				wall;

	next = cell + 1;
	wall = CELL_WALL_WEST;
	if (direction == NORTH || direction == SOUTH)
	{
		next = cell + (int32_t)maze->width;
		wall = CELL_WALL_NORTH;
	}
	if (direction == NORTH || direction == WEST)
		next = 2 * cell - next;
	if (cells[ft_max(cell, next)] & wall || !(cells[next] & CELL_FLOOR))
		return (cell);
	return (next);
}

/* From a cell to its neighbour. */
int	maze_direction(const t_maze *maze, int32_t from, int32_t to)
{
	if (to == from - maze->width)
		return (NORTH);
	if (to == from + maze->width)
		return (SOUTH);
	if (to > from)
		return (EAST);
	return (WEST);
}

bool	maze_has_wall(const t_maze *maze, int64_t x, int64_t y, int direction)
{
	const int32_t	cell = (int32_t)(y * maze->width + x);

	if ((direction == NORTH && y == 0) || (direction == SOUTH
			&& y == maze->height - 1))
		return (!(maze_cells(maze)[cell] & CELL_GAP_TOP_BOTTOM));
	if ((direction == WEST && x == 0) || (direction == EAST
			&& x == maze->width - 1))
		return (!(maze_cells(maze)[cell] & CELL_GAP_SIDE));
	return (maze_step(maze, cell, direction) == cell);
}
