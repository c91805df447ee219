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

#include "grammar.h"

bool	parse_link(t_parser *parser, t_slice line)
{
	int32_t	ends[2];

	if (!find_link_ends(parser, line, ends) || !nothing_pending(parser))
		return (false);
	if (ends[0] == ends[1] && !parser_allows(parser, RULE_LINK_SELF))
		return (refuse_as(parser, ERROR_SELF_LINK, "%q links a room to itself",
				line));
	if (parser_allows(parser, RULE_LINKS_ONCE)
		&& !colony_index_tunnel(parser->colony, parser->pool, ends[0], ends[1]))
		return (refuse_as(parser, ERROR_DIALECT_FORBIDS, "a second link %q",
				line));
	if (ends[0] != ends[1])
		colony_add_tunnel(parser->colony, parser->pool, ends[0], ends[1]);
	enter_stage(parser, STAGE_LINKS);
	echo_line(parser, line);
	return (true);
}
