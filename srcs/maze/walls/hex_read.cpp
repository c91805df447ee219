/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex_read.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

#define AROUND_NUMBERS " \t,;()[]{}"

/* Reads rows while there are any, and leaves the next line in `line`. */
static bool	read_rows(t_walls *walls, t_io *io, t_slice *line)
{
	t_bytes	sides;

	ft_zero(&sides, sizeof(sides));
	while (maze_next_line(io, line) && is_hex_row(without_comment(*line)))
	{
		*line = without_comment(*line);
		if (walls->height++ == 0)
			walls->width = (int64_t)line->size;
		if ((int64_t)line->size != walls->width)
			return (ft_refuse_at(io, io->in.line,
					"a row of %l cells in a maze that is %l wide",
					(int64_t)line->size, walls->width));
		if (!maze_fits(io, walls->width, walls->height))
			return (false);
		while (line->size-- > 0)
			*(char *)ft_bytes_extend(&io->pool, &sides,
				1) = (char)ft_find(ft_string("0123456789abcdef"),
					ft_lower(*line->data++));
	}
	walls->sides = (uint8_t *)sides.data;
	if (walls->height == 0)
		ft_refuse_at(io, io->in.line, "%q is no row of hex digits", *line);
	return (io->error.size == 0);
}

static bool	parse_end(t_io *io, t_slice line, t_place *place)
{
	int64_t	numbers[2];

	if (line_numbers(without_comment(line), AROUND_NUMBERS, numbers, 2) != 2)
		return (ft_refuse_at(io, io->in.line, "%q is neither a row of hex "
				"digits nor the x,y of the entry or the exit", line));
	*place = place_at(numbers[0], numbers[1]);
	return (true);
}

/* A path may be longer than a line's limit, so it is read a byte at a time. */
static bool	read_path(t_hex *hex, t_io *io)
{
	const int64_t	last = io->in.taken + FT_LINE_LIMIT + 4 * hex->walls.width
		* hex->walls.height;
	t_slice			next;
	char			direction;
	bool			in_comment;

	in_comment = false;
	next = ft_take(ft_peek(&io->in, 1), 1);
	while (next.size > 0 && io->in.taken < last)
	{
		in_comment = (in_comment || *next.data == '#') && *next.data != '\n';
		direction = (char)ft_find(ft_string("nesw"), ft_lower(*next.data));
		if (!in_comment && direction < DIRECTIONS)
			*(char *)ft_bytes_extend(&io->pool, &hex->path, 1) = direction;
		else if (!in_comment && !ft_is_white(*next.data) && *next.data != ',')
			return (ft_refuse_at(io, io->in.line + 1,
					"%q in the path is none of N, E, S and W", next));
		hex->is_ended = *next.data == '\n' || (hex->is_ended
				&& ft_is_blank(*next.data));
		ft_skip(&io->in, 1, *next.data == '\n');
		next = ft_take(ft_peek(&io->in, 1), 1);
	}
	return (next.size == 0
		|| ft_refuse(io, "the path passes the limit of four steps a cell"));
}

bool	hex_read(t_hex *hex, t_io *io)
{
	t_slice	line;

	ft_zero(hex, sizeof(*hex));
	if (!read_rows(&hex->walls, io, &line))
		return (false);
	hex->has_ends = without_comment(line).size > 0;
	if (!hex->has_ends)
		return (!maze_next_line(io, &line) || ft_refuse_at(io, io->in.line,
				"more follows the comment that ends the maze"));
	if (!parse_end(io, line, hex->ends))
		return (false);
	if (!maze_next_line(io, &line))
		return (ft_refuse_at(io, io->in.line, "no exit follows the entry"));
	return (parse_end(io, line, hex->ends + 1) && read_path(hex, io));
}

bool	read_hex(const t_reading *reading)
{
	t_hex	hex;

	if (!hex_read(&hex, reading->io))
		return (false);
	walls_to_maze(reading->maze, reading->pool, &hex.walls);
	return (!hex.has_ends || ends_from_file(reading, hex.ends[0], hex.ends[1]));
}
