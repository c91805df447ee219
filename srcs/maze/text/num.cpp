/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   num.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../formats.h"

/* A cell that a line has described. */
#define IS_LISTED 0x80

/* `x y N E S W`, as a place and its sides; -1 for any other line. */
static int	parse_cell(t_slice line, t_place *place)
{
	int64_t	numbers[6];

	if (line_numbers(line, " \t", numbers, 6) != 6
		|| (numbers[2] | numbers[3] | numbers[4] | numbers[5]) > 1
		|| (numbers[0] | numbers[1]) > INT32_MAX)
		return (-1);
	*place = place_at(numbers[0], numbers[1]);
	return ((int)(numbers[2] << NORTH | numbers[3] << EAST | numbers[4] << SOUTH
		| numbers[5] << WEST));
}

/* Six lines with six places. A matrix of 0 and 1 has at most four. */
bool	looks_like_num(const t_sample *sample)
{
	t_slice	text;
	t_place	places[6];
	int		count;
	int		other;

	text = sample->text;
	count = 0;
	while (count < 6)
	{
		if (parse_cell(next_full_line(&text), places + count) < 0)
			return (false);
		other = count++;
		while (other-- > 0)
		{
			if (places[other].x == places[count - 1].x
				&& places[other].y == places[count - 1].y)
				return (false);
		}
	}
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
		sides = parse_cell(line, &place);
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
