/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   case_read.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

static bool	read_size(t_case_reader *reader, const char *what, int64_t *value)
{
	t_slice	token;
	size_t	size;

	if (!skip_white(reader))
		return (false);
	token = ft_peek(&reader->io->in, 1);
	size = 0;
	while (size < token.size && size <= FT_QUOTE_LIMIT
		&& !ft_is_white(token.data[size]))
		token = ft_peek(&reader->io->in, ++size + 1);
	token = ft_take(token, size);
	if (size == 0)
		return (refuse_case(reader, "the input ends before the number of %s",
				what));
	if (size > FT_QUOTE_LIMIT || ft_parse_number(token, value) != FT_NUMBER_OK
		|| *value < 0)
		return (refuse_case(reader, "%q is not a number of %s; a case begins: "
				"rows columns patterns", token, what));
	ft_skip(&reader->io->in, size, 0);
	return (true);
}

static bool	size_is_valid(t_case_reader *reader)
{
	const t_case	*maze = reader->maze;

	if (maze->rows == 0 || maze->columns == 0 || maze->patterns == 0)
		return (refuse_case(reader, "rows, columns and patterns are 1 or "
				"more; only 0 0 0 ends the input"));
	if (maze->rows > CHMAZE_CELL_LIMIT / maze->columns / maze->patterns)
		return (refuse_case(reader, "%l x %l x %l passes the limit of %d cells",
				maze->rows, maze->columns, maze->patterns, CHMAZE_CELL_LIMIT));
	return (true);
}

/* The patterns are read to the front, and then moved past the empty tiles. */
static void	surround_patterns(t_case *maze, t_pool *pool)
{
	uint64_t	*tiles;
	int64_t		at;

	at = maze->patterns * maze->area;
	tiles_cover(maze, pool, at + 2 * maze->stride);
	tiles = (uint64_t *)maze->tiles.data;
	while (at-- > 0)
		tiles[at + maze->stride] = tiles[at];
	ft_zero(tiles, maze->stride * sizeof(uint64_t));
}

static bool	read_patterns(t_case_reader *reader)
{
	t_case	*maze;

	maze = reader->maze;
	maze->stride = maze->columns / 8 + 1;
	maze->area = maze->stride * (maze->rows / 8 + 1);
	if (is_narrow(maze))
		maze->area = maze->rows * maze->columns;
	maze->tiles.size = 0;
	while (reader->pattern < maze->patterns)
	{
		if (!read_pattern(reader))
			return (false);
		reader->pattern++;
	}
	if (!is_narrow(maze))
		surround_patterns(maze, &reader->io->pool);
	return (true);
}

t_case_result	chmaze_read(t_case *maze, t_io *io)
{
	t_case_reader	reader;

	ft_zero(&reader, sizeof(reader));
	reader.io = io;
	reader.maze = maze;
	maze->number++;
	if (!skip_white(&reader))
		return (CASE_BROKEN);
	if (ft_peek(&io->in, 1).size == 0)
		return (CASE_END);
	if (!read_size(&reader, "rows", &maze->rows)
		|| !read_size(&reader, "columns", &maze->columns)
		|| !read_size(&reader, "patterns", &maze->patterns))
		return (CASE_BROKEN);
	if (maze->rows == 0 && maze->columns == 0 && maze->patterns == 0)
		return (CASE_END);
	if (!size_is_valid(&reader) || !read_patterns(&reader))
		return (CASE_BROKEN);
	return (CASE_READ);
}
