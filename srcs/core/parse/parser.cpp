/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parser.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

void	parser_open(t_parser *parser, t_map *map, t_pool *pool,
	t_map_source source)
{
	ft_zero(parser, sizeof(*parser));
	parser->pool = pool;
	parser->error = &map->error;
	parser->map = map;
	parser->colony = &map->colony;
	parser->reader = source.reader;
	parser->dialect = source.dialect;
	parser->flags = source.flags;
	colony_open(&map->colony, pool);
	map->colony.narrow_direct = parser_allows(parser, RULE_NARROW_DIRECT);
}

bool	parser_allows(const t_parser *parser, t_rule rule)
{
	return (parser->dialect->rules & rule);
}

/* Blames the line that was read last, and returns false. */
bool	refuse_line(t_parser *parser, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	ft_vfail_at(parser->error, parser->reader->line, format, &arguments);
	va_end(arguments);
	return (false);
}
