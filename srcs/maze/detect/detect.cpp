/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "extensions/maps.h"
#include "detect.h"

/* One byte more than the larger `maz` has. */
#define RAW_SIZE 1025

/* The name of a picture format that is not read, or NULL. */
static const char	*picture_other_format(t_slice head)
{
	if (ft_starts(head, "BM") && head.size > 9 && head.data[9] == '\0')
		return ("BMP");
	if (ft_starts(head, "GIF87a") || ft_starts(head, "GIF89a"))
		return ("GIF");
	if (ft_starts(head, "\xff\xd8\xff"))
		return ("JPEG");
	if (ft_starts(head, "RIFF") && ft_starts(ft_drop(head, 8), "WEBP"))
		return ("WebP");
	return (NULL);
}

/* Whether the bytes must be read as they are, line ends and all. */
static bool	is_binary(const t_sample *sample, t_format asked)
{
	if (asked == FORMAT_PNG || asked == FORMAT_MAZ)
		return (true);
	if (ft_starts(sample->raw, "P") && ft_span(ft_drop(sample->raw, 1), "456"))
		return (true);
	return (asked == FORMAT_UNKNOWN && (looks_like_png(sample)
			|| looks_like_maz(sample)));
}

/* False where the input is a file of another program's. */
static bool	is_readable(t_io *io, t_slice raw)
{
	if (picture_other_format(raw))
		return (ft_refuse(io, "this is a %s picture, which lem-in does not "
				"read; convert it: magick your-file png:- | lem-in maze",
				picture_other_format(raw)));
	if (ft_starts(raw, "version https://git-lfs"))
		return (ft_refuse(io, "this is a Git LFS pointer, not the file that it "
				"stands for; git lfs pull fetches that"));
	return (true);
}

/* False where the input is empty, or belongs to another program or command. */
static bool	take_sample(t_sample *sample, t_io *io, t_format *format)
{
	ft_reader_open(&io->in, &io->pool, 0);
	io->in.colours.is_on = true;
	sample->raw = ft_peek_raw(&io->in, RAW_SIZE);
	if (!is_readable(io, sample->raw))
		return (false);
	if (io->in.encoding == FT_UTF8 && is_binary(sample, *format))
		io->in.encoding = FT_BINARY;
	if (maze_sample(io).size < MAZE_SAMPLE_SIZE
		&& is_made_of(maze_sample(io), " \t\n"))
		return (ft_refuse_at(io, 1, "no maze: the input is empty; give one "
				"with < file (--help says more)"));
	if (io->in.encoding != FT_BINARY
		&& flyin_is_first_line(map_peek_line(&io->in)))
	{
		*format = FORMAT_MAP;
		return (ft_refuse(io, "this is a Fly-in map, which lem-in solve, check "
				"and view take"));
	}
	sample_open(sample, maze_sample(io));
	return (true);
}

bool	maze_open(t_io *io, t_maze_request *request)
{
	t_sample	sample;

	ft_zero(&sample, sizeof(sample));
	if (!take_sample(&sample, io, &request->format))
		return (false);
	request->is_format_named = request->format != FORMAT_UNKNOWN;
	if (request->format == FORMAT_UNKNOWN)
		request->format = format_of(&sample);
	if (request->format == FORMAT_HEX)
		skip_sample_to(io, &sample, after_hex_title(sample.text));
	if (request->format == FORMAT_UNKNOWN && request->walls.size > 0)
		request->format = FORMAT_BLOCKS;
	if (request->format != FORMAT_UNKNOWN)
		return (true);
	return (ft_refuse_at(io, 1, "cannot tell the format of %q; name it with "
			"--format %s, map or chmaze", sample.text, MAZE_FORMATS));
}
