/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parser.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/parser.h"

void	parser_open(t_parser *parser, t_map *map, t_pool *pool,
	t_map_source source)
{
	ft_zero(map, sizeof(*map));
	ft_copy(&map->dialect, source.dialect, sizeof(map->dialect));
	colony_open(&map->colony, pool);
	map->colony.narrow_direct = map->dialect.rules & RULE_NARROW_DIRECT;
	error_open(&map->error, pool);
	error_open(&map->warning, pool);
	map->error.dialect = map->dialect.name;
	ft_zero(parser, sizeof(*parser));
	parser->pool = pool;
	parser->reader = source.reader;
	parser->map = map;
	parser->colony = &map->colony;
	parser->error = &map->error;
	parser->dialect = &map->dialect;
	parser->syntax = source.syntax;
	parser->flags = source.flags;
	parser->needs_start = true;
	parser->needs_end = true;
	if (source.syntax->open)
		source.syntax->open(parser);
}

bool	parser_allows(const t_parser *parser, t_rule rule)
{
	return (parser->dialect->rules & rule);
}

bool	refuse_line(t_parser *parser, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	error_vset(error_at(parser->error, parser->reader->line), ERROR_INVALID,
		format, &arguments);
	va_end(arguments);
	return (false);
}

bool	refuse_as(t_parser *parser, t_error_kind kind, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	error_vset(error_at(parser->error, parser->reader->line), kind, format,
		&arguments);
	va_end(arguments);
	return (false);
}

bool	refuse_at(t_parser *parser, int64_t line, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	error_vset(error_at(parser->error, line), ERROR_INVALID, format,
		&arguments);
	va_end(arguments);
	return (false);
}
