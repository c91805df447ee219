/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_read.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

/*
** Looks at the start of the next line only, since a line of moves has no
** limit. Under headings a room may be named like a move, so `#moves` decides.
** Straight after the links of a still colony, `#wait` is an echoed comment.
*/
static bool	at_moves(t_parser *parser)
{
	t_slice	next;

	if (!(parser->flags & MAP_BEFORE_MOVES))
		return (false);
	ft_peek_past_blanks(parser->reader);
	next = ft_take(ft_peek(parser->reader, FT_SLACK), FT_SLACK);
	next = ft_trim(ft_next_line(&next));
	if (parser->dialect->ants_heading && parser->stage != STAGE_ANTS)
		return (ft_is(next, "#moves"));
	if (moves_is_wait(next) && parser->stage == STAGE_LINKS)
		return (parser->gap_line == parser->reader->line
			|| colony_changes(parser->colony));
	return (moves_label_size(next, parser->dialect->ant_letter) > 0);
}

/* False at the end of the map, and past a limit, which is then the refusal. */
static bool	next_line(t_parser *parser, t_slice *line)
{
	t_line	result;

	if (at_moves(parser))
		return (false);
	result = ft_read_line(parser->reader, line);
	if (result == FT_LINE_TOO_LONG)
	{
		explain_mistake(parser, ft_take(*line, FT_QUOTE_LIMIT));
		return (refuse_line(parser, "the line reaches the limit of 1 MiB"));
	}
	if (parser->reader->taken >= MAP_SIZE_LIMIT)
		return (refuse_line(parser, "the map reaches the limit of 1 GiB"));
	*line = ft_trim(*line);
	return (result == FT_LINE_OK);
}

/* The map ends here if it is enough, and the line's error is a warning. */
static bool	stop_early(t_parser *parser)
{
	t_slice	line;
	bool	more;

	if (!map_is_whole(parser))
		return (false);
	ft_put(&parser->map->warning, ft_written(parser->error));
	ft_writer_open(parser->error, parser->pool, FT_KEEP);
	more = parser->flags & MAP_BEFORE_MOVES;
	while (more)
		more = next_line(parser, &line);
	return (parser->error->size == 0);
}

bool	map_read(t_map *map, t_pool *pool, t_map_source source)
{
	t_parser	parser;
	t_slice		line;

	parser_open(&parser, map, pool, source);
	while (next_line(&parser, &line))
	{
		if (line.size == 0 && parser_allows(&parser, RULE_STOP_EARLY))
		{
			map->empty_line = parser.reader->line;
			break ;
		}
		if (line.size == 0)
		{
			ft_skip_empty_lines(parser.reader);
			parser.gap_line = parser.reader->line;
		}
		else if (!parse_line(&parser, line))
			return (parser_allows(&parser, RULE_STOP_EARLY)
				&& stop_early(&parser));
		parse_plain_lines(&parser);
	}
	return (map->error.size == 0 && map_is_whole(&parser));
}
