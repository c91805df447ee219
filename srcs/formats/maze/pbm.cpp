/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pbm.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

/* Skips white space and comments; what follows, or nothing after a refusal. */
static t_slice	next_token(t_io *io)
{
	t_slice	unread;
	size_t	skipped;
	bool	in_comment;

	skipped = 0;
	in_comment = false;
	unread = ft_peek(&io->in, 1);
	while (unread.size > 0 && io->error.size == 0
		&& (in_comment || *unread.data == '#' || ft_is_white(*unread.data)))
	{
		if (++skipped == FT_LINE_LIMIT)
			ft_refuse_at(io, io->in.line + 1,
				"white space or a comment reaches the limit of 1 MiB");
		in_comment = (in_comment || *unread.data == '#')
			&& *unread.data != '\n' && *unread.data != '\r';
		ft_skip(&io->in, 1, *unread.data == '\n');
		unread = ft_peek(&io->in, 1);
	}
	if (io->error.size > 0)
		unread.size = 0;
	return (unread);
}

static bool	read_size(t_io *io, int64_t *size)
{
	t_slice	text;
	size_t	digits;

	next_token(io);
	text = ft_peek(&io->in, FT_QUOTE_LIMIT + 1);
	digits = ft_count_digits(ft_take(text, FT_QUOTE_LIMIT));
	if (ft_parse_number(ft_take(text, digits), size) != FT_NUMBER_OK
		|| *size == 0 || !ft_is_white(text.data[digits]))
		return (ft_refuse_at(io, io->in.line + 1, "a PBM begins with P1 or "
				"P4, a width and a height, each followed by white space"));
	ft_skip(&io->in, digits, 0);
	return (io->error.size == 0);
}

static bool	read_text_row(t_maze *maze, t_io *io)
{
	t_slice	digit;
	char	*row;
	int64_t	x;

	row = maze_add_row(maze, &io->pool);
	x = 0;
	while (x < maze->width)
	{
		digit = ft_take(next_token(io), 1);
		if (digit.size == 0)
			return (ft_refuse_at(io, io->in.line + 1,
					"the picture ends in row %l", maze->height));
		if (!ft_is(digit, "0") && !ft_is(digit, "1"))
			return (ft_refuse_at(io, io->in.line + 1, "%q is neither 0 nor 1",
					digit));
		row[x++] = (char)(ft_is(digit, "0") * CELL_FLOOR);
		ft_skip(&io->in, 1, 0);
	}
	return (true);
}

static bool	read_binary_row(t_maze *maze, t_io *io)
{
	const size_t	size = (maze->width + 7) / 8;
	const t_slice	bytes = ft_peek(&io->in, size);
	char			*row;
	int64_t			x;

	if (bytes.size < size)
		return (ft_refuse(io, "the picture ends in row %l", maze->height + 1));
	row = maze_add_row(maze, &io->pool);
	x = maze->width;
	while (x-- > 0)
		row[x] = (char)(!(bytes.data[x / 8] & (0x80 >> x % 8)) * CELL_FLOOR);
	ft_skip(&io->in, size, 0);
	return (true);
}

/* In a P4, exactly one white byte parts the header from the pixels. */
bool	read_pbm(t_maze *maze, t_io *io)
{
	const bool	binary = io->in.encoding == FT_BINARY;
	int64_t		height;

	next_token(io);
	if (!binary && !ft_starts(ft_peek(&io->in, 2), "P1"))
		return (ft_refuse_at(io, io->in.line + 1,
				"a PBM begins with P1, or with P4 as its very first bytes"));
	ft_skip(&io->in, 2, 0);
	if (!read_size(io, &maze->width) || !read_size(io, &height)
		|| !maze_fits(io, maze->width, height))
		return (false);
	ft_skip(&io->in, binary, 0);
	while (maze->height < height)
	{
		if ((binary && !read_binary_row(maze, io))
			|| (!binary && !read_text_row(maze, io)))
			return (false);
	}
	if (next_token(io).size > 0)
		return (ft_refuse_at(io, io->in.line + 1,
				"more follows the picture's %l rows", height));
	return (io->error.size == 0);
}
