/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_options.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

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

bool	maze_request_parse(t_maze_request *request, t_io *io,
	const t_options *options)
{
	ft_zero(request, sizeof(*request));
	request->format = maze_format_named(options->text[OPT_FORMAT]);
	if (options->given[OPT_FORMAT] && request->format == FORMAT_UNKNOWN)
		return (ft_refuse(io, "--format takes %s, map or chmaze, not %q",
				MAZE_FORMATS, options->text[OPT_FORMAT]));
	request->walls = options->text[OPT_WALLS];
	if (options->given[OPT_WALLS] && request->walls.size == 0)
		return (ft_refuse(io, "--walls takes the characters that are wall"));
	if (options->given[OPT_SPACED])
		request->spacing = SPACING_SPACED;
	if (options->given[OPT_PACKED])
		request->spacing = SPACING_PACKED;
	request->given[0] = options->given[OPT_FROM];
	request->given[1] = options->given[OPT_TO];
	return (!options_clash(io, options, OPT_SPACED, OPT_PACKED)
		&& parse_end(io, options, OPT_FROM, request->ends)
		&& parse_end(io, options, OPT_TO, request->ends + 1));
}
