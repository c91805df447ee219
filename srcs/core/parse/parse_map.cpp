/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_map.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

bool	parse_map(t_parser *parser)
{
	t_slice	line;

	while (next_map_line(parser, &line))
	{
		if (line.size == 0 && parser_allows(parser, RULE_STOP_EARLY))
		{
			parser->map->empty_line = parser->reader->line;
			break ;
		}
		if (line.size == 0)
		{
			ft_skip_empty_lines(parser->reader);
			parser->gap_line = parser->reader->line;
		}
		else if (!parse_line(parser, line))
			return (end_at_invalid_line(parser, line));
		parse_plain_lines(parser);
		if (parser->fits && !parser->fits(parser->colony,
				parser->map->comments.size, parser->error))
			return (false);
	}
	return (parser->error->size == 0 && map_is_whole(parser));
}
