/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   room_rules.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

bool	name_is_valid(t_parser *parser, t_slice name)
{
	if (ft_has_control(name))
		return (refuse_line(parser, "the name %q holds a control character",
				name));
	if (ft_find(name, ' ') < name.size
		&& !parser_allows(parser, RULE_NAME_SPACE))
	{
		explain_mistake(parser, name);
		return (refuse_as(parser, ERROR_SPACE_IN_NAME,
				"the name %q holds a space", name));
	}
	if (name.data[0] == 'L' && !parser_allows(parser, RULE_NAME_L))
		return (refuse_as(parser, ERROR_NAME_LIKE_A_MOVE,
				"the name %q begins with L, as a move does", name));
	return (true);
}

/* The places so far are a set of names, each the bytes of one. */
bool	place_is_free(t_parser *parser, t_slice room, t_place place)
{
	t_name	name;

	if (!parser_allows(parser, RULE_PLACES_ONCE))
		return (true);
	if (!parser->places)
		parser->places = names_new(parser->pool);
	name = names_prepare(parser->places, ft_slice((const char *)&place,
				sizeof(place)));
	if (names_add(parser->places, parser->pool, &name))
		return (true);
	return (refuse_as(parser, ERROR_DIALECT_FORBIDS,
			"%q has the coordinates of %q", room, colony_name(parser->colony,
				names_find_prepared(parser->places, &name))));
}
