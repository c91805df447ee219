/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_link.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

/* The set is a table of names: here the bytes of the two rooms' numbers. */
static bool	is_repeat(t_parser *parser, const int32_t *ends)
{
	int32_t	pair[2];
	t_name	name;

	pair[0] = ends[ends[0] > ends[1]];
	pair[1] = ends[ends[0] <= ends[1]];
	name = names_prepare(parser->listed,
			ft_slice((const char *)pair, sizeof(pair)));
	return (!names_add(parser->listed, parser->pool, &name));
}

bool	parse_link(t_parser *parser, t_slice line)
{
	int32_t	ends[2];

	if (!find_link_ends(parser, line, ends) || !nothing_pending(parser))
		return (false);
	if (ends[0] == ends[1] && !parser_allows(parser, RULE_LINK_SELF))
		return (refuse_line(parser,
				"%q links a room to itself (--link-self accepts it)", line));
	if (parser_allows(parser, RULE_LINKS_ONCE) && is_repeat(parser, ends))
		return (refuse_line(parser,
				"a second link %q, which --dialect %s forbids", line,
				parser->dialect->name));
	if (ends[0] != ends[1])
		colony_add_tunnel(parser->colony, parser->pool, ends[0], ends[1]);
	enter_stage(parser, STAGE_LINKS);
	echo_line(parser, line);
	return (true);
}
