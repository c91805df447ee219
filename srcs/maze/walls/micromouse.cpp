/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   micromouse.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

/* Micromouse mazes: `maz` has a byte for each cell, and `num` a line. */

/* A cell that a line has described. */
#define IS_LISTED 0x80

/* From the south-west corner to the one, two or four cells in the middle. */
static void	micromouse_to_maze(const t_reading *reading, t_walls *walls)
{
	const int64_t	width = walls->width;
	const int64_t	height = walls->height;

	walls->sides[(height - 1) * width] |= SIDES_START;
	walls->sides[(height - 1) / 2 * width + (width - 1) / 2] |= SIDES_EXIT;
	walls->sides[(height - 1) / 2 * width + width / 2] |= SIDES_EXIT;
	walls->sides[height / 2 * width + (width - 1) / 2] |= SIDES_EXIT;
	walls->sides[height / 2 * width + width / 2] |= SIDES_EXIT;
	walls_to_maze(reading->maze, reading->pool, walls);
}

/* Column by column from the south-west. The high bits are a mouse's notes. */
bool	read_maz(const t_reading *reading)
{
	const t_slice	bytes = ft_peek(&reading->io->in, 1025);
	const int64_t	side = 16 + 16 * (int64_t)(bytes.size == 1024);
	t_walls			walls;
	int64_t			at;

	if (bytes.size != 256 && bytes.size != 1024)
		return (ft_refuse(reading->io, "a maz file has 256 or 1024 bytes"));
	walls_open(&walls, reading->pool, side, side);
	at = side * side;
	while (at-- > 0)
		walls.sides[(side - 1 - at % side) * side + at / side] = bytes.data[at]
			& SIDES_ALL;
	micromouse_to_maze(reading, &walls);
	return (true);
}

/* Collects x, y and sides of each line, and finds the `size`. */
static bool	read_cells(t_io *io, t_ints *cells, t_place *size)
{
	t_slice	line;
	t_place	place;
	int		sides;

	while (maze_next_line(io, &line))
	{
		sides = parse_num_line(line, &place);
		if (sides < 0)
			return (ft_refuse_at(io, io->in.line,
					"%q is not x y N E S W, with a 0 or a 1 for each wall",
					line));
		*size = place_at(ft_max(size->x, place.x + 1), ft_max(size->y,
					place.y + 1));
		if (!maze_fits(io, size->x, size->y))
			return (false);
		if ((int64_t)cells->count / 3 == size->x * size->y)
			return (ft_refuse_at(io, io->in.line, "a cell is listed twice"));
		ft_ints_push(&io->pool, cells, (int32_t)place.x);
		ft_ints_push(&io->pool, cells, (int32_t)place.y);
		ft_ints_push(&io->pool, cells, sides);
	}
	if ((int64_t)cells->count / 3 < size->x * size->y)
		ft_refuse(io, "the lines are too few for %l x %l", size->x, size->y);
	return (io->error.size == 0);
}

/* Its y counts from the south. */
bool	read_num(const t_reading *reading)
{
	const int32_t	*cell;
	t_ints			cells;
	t_place			size;
	t_walls			walls;
	uint8_t			*sides;

	ft_zero(&cells, sizeof(cells));
	size = place_at(1, 1);
	if (!read_cells(reading->io, &cells, &size))
		return (false);
	walls_open(&walls, reading->pool, size.x, size.y);
	while (cells.count > 0)
	{
		cells.count -= 3;
		cell = cells.at + cells.count;
		sides = walls.sides + (size.y - 1 - cell[1]) * size.x + cell[0];
		if (*sides & IS_LISTED)
			return (ft_refuse(reading->io, "the cell %d %d is listed twice",
					cell[0], cell[1]));
		*sides = (uint8_t)(cell[2] | IS_LISTED);
	}
	micromouse_to_maze(reading, &walls);
	return (true);
}
