/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   movingai.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* `type`, `height` and `width` in any order, then `map`. */
static bool	read_header(t_io *io, t_place *size)
{
	t_slice	line;
	t_slice	key;
	bool	valid;

	*size = place_at(0, 0);
	valid = true;
	while (valid && io->in.taken < FT_LINE_LIMIT && maze_next_line(io, &line))
	{
		key = ft_first_field(&line);
		if (ft_is(key, "map") && line.size == 0 && size->x > 0 && size->y > 0)
			return (maze_fits(io, size->x, size->y));
		if (ft_is(key, "height"))
			valid = ft_parse_number(line, &size->y) == FT_NUMBER_OK;
		else if (ft_is(key, "width"))
			valid = ft_parse_number(line, &size->x) == FT_NUMBER_OK;
		else
			valid = ft_is(key, "type");
	}
	return (ft_refuse_at(io, io->in.line, "a Moving AI map begins with the "
			"lines: type octile, height N, width N, map; a scenario comes "
			"after its map"));
}

static void	add_row(const t_reading *reading, t_slice line)
{
	const t_slice	walls = reading->request->walls;
	uint8_t			*row;

	row = maze_add_row(reading->maze, reading->pool);
	while (line.size-- > 0)
	{
		if (walls.size > 0)
			row[line.size] = ft_find(walls, line.data[line.size]) == walls.size;
		else
			row[line.size] = ft_find(ft_string(".GS"), line.data[line.size])
				< 3;
	}
}

/* A map that lacks its last line end runs into the scenario after it. */
static bool	read_rows(const t_reading *reading, t_place size, t_slice *rest)
{
	t_io	*io;
	t_slice	line;

	io = reading->io;
	while (reading->maze->height < size.y && maze_next_line(io, &line))
	{
		line = ft_trim(line);
		*rest = ft_drop(line, size.x);
		if ((int64_t)line.size != size.x && !(begins_scenario(*rest)
				&& reading->maze->height + 1 == size.y))
			return (ft_refuse_at(io, io->in.line, "row %l has %l cells, where "
					"the header says %l rows of %l", reading->maze->height + 1,
					(int64_t)line.size, size.y, size.x));
		add_row(reading, ft_take(line, size.x));
	}
	return (reading->maze->height == size.y
		|| ft_refuse_at(io, io->in.line, "%l rows, where the header says %l",
			reading->maze->height, size.y));
}

/* After the rows comes a scenario, or a note; one more row is neither. */
bool	read_movingai(const t_reading *reading)
{
	t_io	*io;
	t_place	size;
	t_slice	line;

	io = reading->io;
	if (!read_header(io, &size))
		return (false);
	reading->maze->width = size.x;
	line = ft_string("");
	if (!read_rows(reading, size, &line))
		return (false);
	if (line.size == 0 && !maze_next_line(io, &line))
		return (io->error.size == 0);
	line = ft_trim(line);
	if (begins_scenario(line))
		return (read_scenario(reading));
	return (ft_span(line, ".@OTGSW") < line.size || ft_refuse_at(io,
			io->in.line, "one row more than the header's %l", size.y));
}
