/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_map.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

t_map_source	map_source(t_reader *reader, const t_dialect *dialect,
	int flags)
{
	static const t_syntax	subject = {NULL, parse_line, map_is_whole,
		explain_mistake};
	t_map_source			source;

	source.reader = reader;
	source.dialect = dialect;
	source.syntax = &subject;
	source.flags = flags;
	return (source);
}

/*
** False at the end of the input, and past a limit. A line with no end is more
** likely another kind of file.
*/
bool	parser_read_line(t_parser *parser)
{
	const t_line	result = ft_read_line(parser->reader, &parser->line);

	if (result == FT_LINE_TOO_LONG)
	{
		parser->syntax->explain(parser, ft_take(parser->line, FT_QUOTE_LIMIT));
		return (refuse_as(parser, ERROR_PAST_LIMIT,
				"the line reaches the limit of 1 MiB"));
	}
	if (parser->reader->taken >= MAP_SIZE_LIMIT)
		return (refuse_as(parser, ERROR_PAST_LIMIT,
				"the map reaches the limit of 1 GiB"));
	parser->line = ft_trim(parser->line);
	return (result == FT_LINE_OK);
}

/* Takes one line, and then all the plain rooms or links that follow it. */
void	parse_next(t_parser *parser)
{
	if (!parser_read_line(parser))
		parser->is_over = true;
	else if (parser->line.size > 0)
	{
		parser->is_invalid = !parser->syntax->parse_line(parser, parser->line);
		parser->is_over = parser->is_invalid;
	}
	else if (parser_allows(parser, RULE_STOP_EARLY))
	{
		parser->map->empty_line = parser->reader->line;
		parser->is_over = true;
	}
	else
	{
		ft_skip_empty_lines(parser->reader);
		parser->gap_line = parser->reader->line;
	}
	mark_line(parser);
	if (!parser->is_over)
		parse_plain_lines(parser);
}

/* Where an invalid line may end the map, its error becomes a warning. */
bool	parse_finish(t_parser *parser)
{
	if (!parser->is_invalid)
		return (parser->error->kind == ERROR_NONE
			&& parser->syntax->is_whole(parser));
	if (!parser_allows(parser, RULE_STOP_EARLY)
		|| !parser->syntax->is_whole(parser))
		return (false);
	ft_copy(&parser->map->warning, parser->error, sizeof(t_error));
	error_open(parser->error, parser->pool);
	return (true);
}

bool	map_parse(t_map *map, t_pool *pool, t_map_source source)
{
	t_parser	parser;

	parser_open(&parser, map, pool, source);
	while (!parser.is_over)
		parse_next(&parser);
	return (parse_finish(&parser));
}
