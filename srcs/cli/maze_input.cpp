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

#include "commands.h"

static bool	parse_end(t_io *io, const t_options *options, t_option option,
		t_place *place)
{
	const t_slice	text = options->text[option];
	size_t			comma;

	if (!options->given[option])
		return (true);
	comma = ft_find(text, ',');
	if (ft_parse_number(ft_trim(ft_take(text, comma)), &place->x)
		!= FT_NUMBER_OK || ft_parse_number(ft_trim(ft_drop(text, comma + 1)),
			&place->y) != FT_NUMBER_OK || place->x < 0 || place->y < 0)
		return (ft_refuse(io,
				"--%s takes a column and a row from 0, as in 3,4, not %q",
				option_name(option), text));
	return (true);
}

static bool	parse_request(t_maze_request *request, t_io *io,
		const t_options *options)
{
	ft_zero(request, sizeof(*request));
	request->format = maze_format_named(options->text[OPT_FORMAT]);
	if (options->given[OPT_FORMAT] && request->format == FORMAT_UNKNOWN)
		return (ft_refuse(io, "--format takes blocks, lines, digits, "
				"movingai, pbm, map or chmaze, not %q",
				options->text[OPT_FORMAT]));
	request->given[0] = options->given[OPT_FROM];
	request->given[1] = options->given[OPT_TO];
	return (parse_end(io, options, OPT_FROM, request->ends)
		&& parse_end(io, options, OPT_TO, request->ends + 1));
}

/* Opens the input and settles its format; returns an exit status. */
int	maze_input_open(t_maze_request *request, t_io *io, const t_options *options)
{
	if (!parse_request(request, io, options))
		return (STATUS_USAGE);
	if (!maze_open(io, request))
		return (STATUS_REFUSED);
	if (request->format == FORMAT_MAP
		&& (request->given[0] || request->given[1]))
		ft_refuse(io,
			"--from and --to are for mazes; a map has its ##start and ##end");
	if (request->format != FORMAT_CHMAZE && options->given[OPT_CASE])
		ft_refuse(io, "--case is for CHMAZE cases, and the input is none");
	if (io->error.size > 0)
		return (STATUS_USAGE);
	return (STATUS_DONE);
}

/* A map or a maze, as a colony. Only a colony with names can be written. */
bool	maze_input_read(t_maze_input *input, t_io *io, const t_options *options,
		bool named)
{
	if (input->request.format == FORMAT_MAP)
		return (map_input_read(&input->map, io, options, named * MAP_PLACES));
	if (!maze_read(&input->maze, io, &input->request))
		return (false);
	maze_to_colony(&input->map.colony, &io->pool, &input->maze, named);
	input->map.colony.ants = 1;
	return (true);
}
