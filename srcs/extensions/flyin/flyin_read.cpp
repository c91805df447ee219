/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_read.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

/* A comment begins at a `#` that is first on its line, or follows a blank. */
static t_slice	take_comment(t_flyin_parser *parser, t_slice line)
{
	t_bytes	*comments;
	size_t	at;

	at = ft_find(line, '#');
	while (at > 0 && at < line.size && !ft_is_blank(line.data[at - 1]))
		at += 1 + ft_find(ft_drop(line, at + 1), '#');
	comments = parser->source->comments;
	if (comments && at == 0 && line.size > 0)
	{
		ft_bytes_add(parser->pool, comments, line);
		ft_bytes_add(parser->pool, comments, ft_string("\n"));
	}
	return (ft_trim(ft_take(line, at)));
}

/* False at the end of the map, and past a limit, which is then the error. */
static bool	next_line(t_flyin_parser *parser)
{
	t_slice	line;

	if (parser->source->before_moves && moves_label_size(
			moves_peek_line(parser->reader), FLYIN_LETTER) > 0)
		return (false);
	if (!colony_read_line(parser->reader, parser->source->error, &line))
		return (false);
	parser->line = take_comment(parser, line);
	return (true);
}

static bool	is_whole(t_flyin_parser *parser)
{
	const char	*missing;

	missing = NULL;
	if (parser->colony->end == NO_ROOM)
		missing = "end_hub";
	if (parser->colony->start == NO_ROOM)
		missing = "start_hub";
	if (parser->colony->ants == 0)
		missing = COUNT_WORD;
	if (!missing)
		return (true);
	if (parser->reader->line == 0)
		return (ft_fail_at(parser->source->error, 1,
				"no %s: the input is empty", missing));
	return (ft_fail_at(parser->source->error, parser->reader->line,
			"the map ends with no %s", missing));
}

/* After the links, a line that is not meant as the map's is a solver's own. */
static bool	end_at_invalid_line(t_flyin_parser *parser)
{
	if (!parser->source->before_moves)
		return (false);
	ft_unread_line(parser->reader, parser->line);
	if (parser->colony->tunnels.count == 0 || flyin_is_statement(parser->line))
		return (false);
	ft_writer_open(parser->source->error, parser->pool, FT_KEEP);
	return (is_whole(parser));
}

bool	flyin_read(t_colony *colony, t_pool *pool, const t_flyin_source *source)
{
	t_flyin_parser	parser;

	colony_open(colony, pool);
	zones_open(colony, pool);
	parser.pool = pool;
	parser.colony = colony;
	parser.source = source;
	parser.reader = source->reader;
	while (next_line(&parser))
	{
		if (parser.line.size == 0)
			ft_skip_empty_lines(parser.reader);
		else if (!flyin_parse_line(&parser))
			return (end_at_invalid_line(&parser));
		if (source->fits && !source->fits(colony, source->comments->size,
				source->error))
			return (false);
	}
	return (source->error->size == 0 && is_whole(&parser));
}
