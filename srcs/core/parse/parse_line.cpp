/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_line.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/* The line without a ` #text` at its end. A `#` may touch a room's y. */
static t_slice	uncommented(t_slice line)
{
	const t_slice	before_hash = ft_take(line, ft_find(line, '#'));
	size_t			at;

	if (has_room_shape(before_hash))
		return (ft_trim(before_hash));
	at = 1;
	while (at < line.size
		&& !(line.data[at] == '#' && ft_is_blank(line.data[at - 1])))
		at++;
	return (ft_trim(ft_take(line, at)));
}

/* The line with one space between its fields. */
static t_slice	single_spaced(t_parser *parser, t_slice line)
{
	t_pool	*pool;

	pool = parser->pool;
	parser->clean.size = 0;
	while (line.size > 0)
	{
		ft_bytes_add(pool, &parser->clean, ft_first_field(&line));
		if (line.size > 0)
			ft_bytes_add(pool, &parser->clean, ft_string(" "));
	}
	return (ft_slice(parser->clean.data, parser->clean.size));
}

static bool	refuse_as_count(t_parser *parser, t_slice line)
{
	explain_mistake(parser, line);
	if (has_room_shape(line))
		return (refuse_line(parser, "no ant count before the room %q", line));
	if (parser->flags & MAP_IN_OUTPUT)
		return (refuse_as(parser, ERROR_STRAY_TEXT, "%q is not an ant count",
				line));
	return (refuse_line(parser, "%q is not an ant count: a map begins with a "
			"whole number, and a title needs a # before it", line));
}

static bool	parse_ants(t_parser *parser, t_slice line)
{
	const t_number	result = ft_parse_number(line, &parser->colony->ants);

	if (result == FT_NUMBER_MALFORMED)
		return (refuse_as_count(parser, line));
	if (line.data[0] == '-'
		|| (result == FT_NUMBER_OK && parser->colony->ants == 0))
		return (refuse_line(parser, "the ant count %q is below 1", line));
	if (result == FT_NUMBER_TOO_LARGE
		|| parser->colony->ants > parser->dialect->max_ants)
		return (refuse_as(parser, ERROR_TOO_MANY_ANTS, "the ant count %q is "
				"above %l", line, parser->dialect->max_ants));
	if (parser->dialect->ants_heading)
		echo_line(parser, ft_string(parser->dialect->ants_heading));
	echo_line(parser, line);
	enter_stage(parser, STAGE_ROOMS);
	return (true);
}

/* Any line that is trimmed and not empty. Only a valid one is echoed. */
bool	parse_line(t_parser *parser, t_slice line)
{
	if (parser_allows(parser, RULE_END_COMMENTS))
		line = uncommented(line);
	if (line.data[0] == '#')
		return (parse_hash_line(parser, line));
	line = single_spaced(parser, line);
	if (parser->stage == STAGE_ANTS)
		return (parse_ants(parser, line));
	if (has_room_shape(line))
		return (parse_room(parser, line));
	if (ft_find(line, ' ') == line.size
		|| parser_allows(parser, RULE_NAME_SPACE))
		return (parse_link(parser, line));
	explain_mistake(parser, line);
	return (refuse_room_shape(parser, line));
}
