/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_room.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/* Something, then two integers of any size. */
bool	has_room_shape(t_slice line)
{
	int64_t	value;

	if (ft_parse_number(ft_last_field(&line), &value) == FT_NUMBER_MALFORMED)
		return (false);
	if (ft_parse_number(ft_last_field(&line), &value) == FT_NUMBER_MALFORMED)
		return (false);
	return (line.size > 0);
}

/* With spaces in names, `hall 1.5 -2` is tried as a link but is a bad room. */
bool	ends_in_figures(t_slice line)
{
	const t_slice	y = ft_last_field(&line);
	const t_slice	x = ft_last_field(&line);

	return (line.size > 0 && ft_span(x, "+-.,0123456789") == x.size
		&& ft_span(y, "+-.,0123456789") == y.size);
}

static bool	parse_coordinate(t_parser *parser, t_slice field, int64_t *value)
{
	const t_number	result = ft_parse_number(field, value);

	if (result == FT_NUMBER_TOO_LARGE)
		return (refuse_line(parser, "the coordinate %q does not fit in 64 bits",
				field));
	if (result == FT_NUMBER_MALFORMED)
		return (refuse_line(parser, "the coordinate %q is not a whole number",
				field));
	return (true);
}

/* Says why a line of several fields is no room. */
bool	refuse_room_shape(t_parser *parser, t_slice line)
{
	t_slice	name;
	t_slice	x;
	t_slice	y;
	int64_t	value;

	name = line;
	y = ft_last_field(&name);
	x = ft_last_field(&name);
	if (name.size == 0 && x.size > 0 && ft_contains(y, ","))
		return (refuse_line(parser,
				"the coordinates %q need a space between them, not a comma",
				y));
	if (parser->stage == STAGE_ROOMS && name.size > 0
		&& parse_coordinate(parser, x, &value))
		parse_coordinate(parser, y, &value);
	return (refuse_line(parser,
			"%q is neither a room (name x y) nor a link (a-b)", line));
}

bool	parse_room(t_parser *parser, t_slice line)
{
	t_place	place;
	t_name	name;

	name.text = line;
	if (!parse_coordinate(parser, ft_last_field(&name.text), &place.y)
		|| !parse_coordinate(parser, ft_last_field(&name.text), &place.x)
		|| !name_is_valid(parser, name.text))
		return (false);
	if (parser->stage == STAGE_LINKS)
		return (refuse_line(parser, "the room %q comes after the first link",
				name.text));
	if (!place_is_free(parser, name.text, place))
		return (false);
	name = names_prepare(parser->colony->names, name.text);
	if (!colony_add_room(parser->colony, parser->pool, &name))
		return (refuse_line(parser, "a second room %q", name.text));
	if (parser->flags & MAP_PLACES)
		colony_add_place(parser->colony, parser->pool, place);
	echo_line(parser, line);
	parser->terminal.line = 0;
	parser->command.line = 0;
	return (true);
}
