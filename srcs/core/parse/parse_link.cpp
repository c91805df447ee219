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

bool	parse_link(t_parser *parser, t_slice line)
{
	int32_t	ends[2];

	if (!find_link_ends(parser, line, ends) || !nothing_pending(parser))
		return (false);
	if (ends[0] == ends[1] && !parser_allows(parser, RULE_LINK_SELF))
		return (refuse_line(parser,
				"%q links a room to itself (--link-self accepts it)", line));
	if (parser_allows(parser, RULE_LINKS_ONCE)
		&& !colony_index_link(parser->colony, parser->pool, ends[0], ends[1]))
		return (refuse_line(parser,
				"a second link %q, which --dialect %s forbids", line,
				parser->dialect->name));
	if (ends[0] != ends[1])
		colony_add_tunnel(parser->colony, parser->pool, ends[0], ends[1]);
	enter_stage(parser, STAGE_LINKS);
	echo_line(parser, line);
	return (true);
}
