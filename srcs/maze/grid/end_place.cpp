/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   end_place.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

const char	*end_name(int end)
{
	if (end == 0)
		return ("start");
	return ("end");
}

/* The nearest floor in the border; the place itself if there is none. */
t_place	nearest_opening(const t_maze *maze, t_place place)
{
	t_place	best;
	t_place	other;
	int64_t	least;
	int64_t	index;
	int32_t	cell;

	best = place;
	least = INT64_MAX;
	index = border_size(maze);
	while (index-- > 0)
	{
		cell = border_cell(maze, index);
		other = place_at(cell % maze->width - place.x, cell / maze->width
				- place.y);
		if (maze_cells(maze)[cell] & CELL_FLOOR && other.x * other.x + other.y
			* other.y < least)
		{
			least = other.x * other.x + other.y * other.y;
			best = place_at(place.x + other.x, place.y + other.y);
		}
	}
	return (best);
}

/* Makes the cell the only start (0) or the only exit (1). */
bool	end_place(t_maze *maze, t_io *io, int end, t_place place)
{
	const uint8_t	bit = CELL_START << end;
	uint8_t			*cells;
	size_t			cell;

	if (place.x >= maze->width || place.y >= maze->height)
		return (ft_refuse(io, "the %s %l,%l lies outside the maze of %l "
				"x %l; --from and --to count from 0,0", end_name(end), place.x,
				place.y, maze->width, maze->height));
	if (maze->box.right > 0 && !maze_holds(maze, place.x, place.y))
		place = nearest_opening(maze, place);
	cells = maze_cells(maze);
	cell = maze->cells.size;
	while (cell-- > 0)
		cells[cell] &= ~bit;
	cell = place.y * maze->width + place.x;
	if (!(cells[cell] & CELL_FLOOR))
		return (ft_refuse(io, "the %s %l,%l is a wall; --from and --to take a "
				"column, then a row, and --walls says what is wall",
				end_name(end), place.x, place.y));
	cells[cell] |= bit;
	return (true);
}

/* Marks the start and the exit that a file gives, unless an option does. */
bool	ends_from_file(const t_reading *reading, t_place start, t_place exit)
{
	const bool	*given = reading->request->given;

	return ((given[0] || end_place(reading->maze, reading->io, 0, start))
		&& (given[1] || end_place(reading->maze, reading->io, 1, exit)));
}
