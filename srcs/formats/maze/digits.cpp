/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   digits.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

static bool	parse_pair(t_slice line, t_place *pair)
{
	return (ft_parse_number(ft_first_field(&line), &pair->x) == FT_NUMBER_OK
		&& ft_parse_number(line, &pair->y) == FT_NUMBER_OK && pair->x >= 0
		&& pair->y >= 0);
}

/* After `width height`: the start and the end. Leaves the first row in line. */
static bool	read_header(t_io *io, t_slice *line, t_place *header)
{
	if (!maze_fits(io, header[0].x, header[0].y))
		return (false);
	if (!maze_next_line(io, line) || !parse_pair(*line, header + 1)
		|| !maze_next_line(io, line) || !parse_pair(*line, header + 2))
		return (ft_refuse_at(io, io->in.line,
				"a header is three lines: width height, start x y, end x y"));
	if (!maze_next_line(io, line))
		return (ft_refuse_at(io, io->in.line, "no rows after the header"));
	return (true);
}

/* The first row sets the width, unless a header has. */
static bool	add_row(t_maze *maze, t_io *io, t_slice line)
{
	const size_t	valid = ft_span(line, "01 \t");
	const size_t	before = maze->cells.size;
	int64_t			count;

	if (valid < line.size)
		return (ft_refuse_at(io, io->in.line,
				"%q is neither 0 nor 1 (--format names another format)",
				character_at(line, valid)));
	while (line.size-- > 0)
	{
		if (!ft_is_blank(*line.data))
			*(char *)ft_bytes_extend(&io->pool, &maze->cells,
				1) = (char)((*line.data == '0') * CELL_FLOOR);
		line.data++;
	}
	count = (int64_t)(maze->cells.size - before);
	if (maze->width == 0)
		maze->width = count;
	if (count != maze->width)
		return (ft_refuse_at(io, io->in.line,
				"a row of %l digits in a maze that is %l wide", count,
				maze->width));
	return (maze_fits(io, maze->width, ++maze->height));
}

/* Two numbers are a header, unless they could be a row of two digits. */
bool	read_digits(t_maze *maze, t_io *io, const bool *given)
{
	t_place	header[3];
	t_slice	line;
	bool	has_header;
	bool	more;

	more = maze_next_line(io, &line);
	has_header = more && parse_pair(line, header) && header[0].x > 0
		&& header[0].y > 0 && (header[0].x > 1 || header[0].y > 1);
	if (has_header && !read_header(io, &line, header))
		return (false);
	if (has_header)
		maze->width = header[0].x;
	while (more)
		more = add_row(maze, io, line) && maze_next_line(io, &line);
	if (maze->height == 0)
		ft_refuse(io, "line 1: no maze: the input is empty");
	if (io->error.size > 0 || !has_header)
		return (io->error.size == 0);
	if (maze->height != header[0].y)
		return (ft_refuse_at(io, io->in.line,
				"%l rows, where the header says %l", maze->height,
				header[0].y));
	return ((given[0] || end_place(maze, io, 0, header[1]))
		&& (given[1] || end_place(maze, io, 1, header[2])));
}
