/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_map.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

/*
** Under headings a room may be named like a move, so `#moves` decides.
** Straight after the links of a still colony, `#wait` is an echoed comment.
*/
static bool	at_moves(t_parser *parser)
{
	t_slice	next;

	if (!(parser->flags & MAP_BEFORE_MOVES))
		return (false);
	next = moves_peek_line(parser->reader);
	if (parser->dialect->ants_heading && parser->stage != STAGE_ANTS)
		return (ft_is(next, "#moves"));
	if (moves_is_wait(next) && parser->stage == STAGE_LINKS)
		return (parser->gap_line == parser->reader->line
			|| colony_changes(parser->colony));
	return (moves_label_size(next, parser->dialect->ant_letter) > 0);
}

/*
** False at the end of the map, and past a limit, which is then the error. A
** line with no end is more likely another kind of file.
*/
static bool	next_line(t_parser *parser, t_slice *line)
{
	char		text[FT_MESSAGE_SIZE];
	t_writer	limit;

	if (at_moves(parser))
		return (false);
	ft_message_open(&limit, text, sizeof(text));
	if (colony_read_line(parser->reader, &limit, line))
		return (true);
	if (line->size >= FT_LINE_LIMIT)
		explain_mistake(parser, ft_take(*line, FT_QUOTE_LIMIT));
	return (ft_fail(parser->error, "%v", ft_written(&limit)));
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

bool	parse_map(t_parser *parser)
{
	t_slice	line;

	while (next_line(parser, &line))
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
			return (parser_allows(parser, RULE_STOP_EARLY)
				&& stop_early(parser));
		parse_plain_lines(parser);
	}
	return (parser->map->error.size == 0 && map_is_whole(parser));
}
