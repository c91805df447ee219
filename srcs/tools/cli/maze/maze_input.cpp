/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_input.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

/* An option that the format has no use for is refused, not ignored. */
static bool	suits_format(t_io *io, const t_options *options,
	const t_maze_request *request)
{
	const t_format	format = request->format;
	const bool		is_picture = format == FORMAT_PNG || format == FORMAT_PBM;

	if (format == FORMAT_MAP && (request->given[0] || request->given[1]))
		ft_refuse(io, "--from and --to are for mazes; a map has its ##start "
			"and ##end");
	if (format != FORMAT_CHMAZE && options->given[OPT_CASE])
		ft_refuse(io, "--case is for CHMAZE cases, and the input is none");
	if (options->given[OPT_WALLS] && is_picture && !ft_is(request->walls,
			"white") && !ft_is(request->walls, "dark")
		&& !ft_is(request->walls, "grey"))
		ft_refuse(io, "a picture's --walls are dark, grey or white");
	if (options->given[OPT_WALLS] && !is_picture && format != FORMAT_BLOCKS
		&& format != FORMAT_DIGITS && format != FORMAT_MOVINGAI)
		ft_refuse(io, "--walls is for mazes with a character a cell (--format "
			"blocks reads the input as one)");
	if (request->spacing != SPACING_UNKNOWN && format != FORMAT_BLOCKS)
		ft_refuse(io, "--spaced and --packed are for --format blocks");
	return (io->error.size == 0);
}

/* Opens the input and settles its format; returns an exit status. */
int	maze_input_open(t_maze_request *request, t_io *io, const t_options *options)
{
	bool	is_open;

	if (!maze_request_parse(request, io, options))
		return (STATUS_USAGE);
	request->agents = 1;
	is_open = maze_open(io, request);
	if (request->format != FORMAT_UNKNOWN)
		finding("\"input\":\"%s\"", format_name(request->format));
	if (!is_open)
		return (STATUS_REFUSED);
	if (!suits_format(io, options, request))
		return (STATUS_USAGE);
	return (STATUS_DONE);
}

static void	tell_front_end(const t_maze *maze)
{
	static const char	*spacings[] = {"", "packed", "spaced"};
	const t_alternative	*other;

	finding("\"input\":\"%s\",\"columns\":%l,\"rows\":%l",
		format_name(maze->format), maze->width, maze->height);
	other = maze->alternatives;
	while (other < maze->alternatives + MAZE_RUNNERS_UP && other->size > 0)
	{
		finding("\"offer\":{\"walls\":%j,\"spacing\":\"%s\"}",
			ft_slice(other->walls, other->size), spacings[other->spacing]);
		other++;
	}
}

bool	maze_input_read(t_maze_input *input, t_io *io, const t_options *options)
{
	bool	is_read;

	if (input->request.format == FORMAT_MAP)
	{
		if (options->given[OPT_EXPLAIN])
			ft_report("read as map");
		return (map_input_read(&input->map, io, options, MAP_PLACES));
	}
	is_read = maze_read(&input->maze, io, &input->request);
	tell_front_end(&input->maze);
	if (options->given[OPT_EXPLAIN])
		ft_report("%v%v", ft_written(&input->maze.reading),
			ft_written(&input->maze.ranking));
	return (is_read);
}

void	report_maze_warning(const t_maze *maze)
{
	if (maze->warning.size > 0)
		ft_report("WARNING: %v", ft_written(&maze->warning));
}
