/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin.h"
#include "formats.h"

t_format	maze_format_named(t_slice name)
{
	static const char	*names[] = {"blocks", "lines", "digits", "movingai",
		"pbm", "map", "chmaze"};
	int					format;

	format = 0;
	while (format < FORMAT_UNKNOWN && !ft_is(name, names[format]))
		format++;
	return ((t_format)format);
}

/* A `#` is a wall or a map's comment; only a map goes on to a number. */
static t_format	format_after_hash(t_slice sample)
{
	const bool	all_blocks = ft_span(sample, "#SE. \t\n") == sample.size;
	const bool	whole = sample.size < SAMPLE_SIZE;
	t_slice		line;

	while (!all_blocks && sample.size > 0)
	{
		line = ft_trim(ft_next_line(&sample));
		if (ft_is(line, "##start") || ft_is(line, "##end")
			|| ft_span(line, "+-0123456789") > 0)
			return (FORMAT_MAP);
	}
	if (all_blocks || whole)
		return (FORMAT_BLOCKS);
	return (FORMAT_UNKNOWN);
}

static t_format	format_of(t_slice sample)
{
	t_slice	line;

	line = ft_drop(sample, ft_span(sample, " \t\n"));
	line = ft_trim(ft_take(line, ft_find(line, '\n')));
	if (line.size == 0)
		return (FORMAT_UNKNOWN);
	if (ft_starts(line, "P1") || ft_starts(line, "P4"))
		return (FORMAT_PBM);
	if (ft_starts(line, "type") && ft_span(ft_drop(line, 4), " \t") > 0)
		return (FORMAT_MOVINGAI);
	if (ft_span(line, "+o") > 0 && ft_span(line, "+o- SEG") == line.size)
		return (FORMAT_LINES);
	if (ft_span(line, "+0123456789") > 0)
		return (format_of_numbers(sample));
	if (ft_starts(line, "#") || ft_span(line, "#SE. ") == line.size)
		return (format_after_hash(sample));
	return (FORMAT_UNKNOWN);
}

/*
** Opens standard input; false where it belongs to another program or command.
*/
static bool	open_input(t_io *io)
{
	t_slice	sample;

	ft_reader_open(&io->in, &io->pool, 0);
	if (io->in.encoding == FT_UTF8
		&& ft_starts(ft_slice(io->in.held, io->in.held_size), "P4"))
		io->in.encoding = FT_BINARY;
	sample = ft_take(ft_peek(&io->in, SAMPLE_SIZE), SAMPLE_SIZE);
	if (ft_starts(sample, "\x89PNG")
		|| (ft_starts(sample, "P") && ft_span(ft_drop(sample, 1), "2356") == 1))
		return (ft_refuse(io, "line 1: this is a PNG or a grey or colour "
				"picture; make it a PBM first: magick maze.png -threshold "
				"50%c maze.pbm", '%'));
	if (io->in.encoding != FT_BINARY && flyin_is_next(&io->in))
		return (ft_refuse(io, "this is a Fly-in map, which lem-in solve, check "
				"and view take"));
	return (true);
}

bool	maze_open(t_io *io, t_maze_request *request)
{
	t_slice	sample;

	if (!open_input(io))
		return (false);
	sample = ft_take(ft_peek(&io->in, SAMPLE_SIZE), SAMPLE_SIZE);
	if (sample.size < SAMPLE_SIZE && ft_span(sample, " \t\n") == sample.size)
		return (ft_refuse(io, "line 1: no maze: the input is empty"));
	if (request->format == FORMAT_UNKNOWN)
		request->format = format_of(sample);
	if (request->format != FORMAT_UNKNOWN)
		return (true);
	return (ft_refuse(io, "line 1: cannot tell the format of %q; name it with "
			"--format blocks, lines, digits, movingai, pbm, map or chmaze",
			sample));
}
