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

bool	read_movingai(const t_reading *reading)
{
	const t_maze	*maze = reading->maze;
	t_io			*io;
	t_place			size;
	t_slice			line;

	io = reading->io;
	if (!read_header(io, &size))
		return (false);
	reading->maze->width = size.x;
	while (maze_next_line(io, &line))
	{
		line = ft_trim(line);
		if (maze->height == size.y && begins_scenario(line))
			return (read_scenario(reading));
		if ((int64_t)line.size != size.x || maze->height == size.y)
			return (ft_refuse_at(io, io->in.line,
					"row %l has %l cells, where the header says %l rows of %l",
					maze->height + 1, (int64_t)line.size, size.y, size.x));
		add_row(reading, line);
	}
	if (maze->height < size.y)
		ft_refuse_at(io, io->in.line, "%l rows, where the header says %l",
			maze->height, size.y);
	return (io->error.size == 0);
}
