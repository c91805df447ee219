/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_end.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/parse/parser.h"

/*
** Under headings a room may be named like a move, so `#moves` decides. Straight
** after the links of a still colony, `#wait` is an echoed comment. Ants that
** begin on goals have a proof and no moves.
*/
static bool	at_moves(t_parser *parser)
{
	t_slice	next;

	if (!(parser->flags & MAP_BEFORE_MOVES))
		return (false);
	next = moves_peek_line(parser->reader);
	if (parser->dialect->ants_heading && parser->stage != STAGE_ANTS)
		return (ft_is(next, "#moves"));
	if (ft_is(next, "#proof") && parser->goals.first_line && parser->colony->end
		== NO_ROOM)
		return (parser->gap_line == parser->reader->line);
	if (moves_is_wait(next) && parser->stage == STAGE_LINKS)
		return (parser->gap_line == parser->reader->line
			|| colony_changes(parser->colony));
	return (moves_label_size(next, parser->dialect->ant_letter) > 0);
}

/*
** False at the end of the map, and past a limit, which is then the error. A
** line with no end is more likely another kind of file.
*/
bool	next_map_line(t_parser *parser, t_slice *line)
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

/*
** Whether an invalid line after the links is the solver's own text, and no
** fault of the map. After the empty line, only a plain `a-b` is still the
** map's. Where an invalid line may end a map, it can be anything.
*/
static bool	is_solvers_text(const t_parser *parser, t_slice line)
{
	const size_t	dash = ft_find(line, '-');
	const bool		one_word = ft_find(line, ' ') == line.size;
	const bool		after_gap = parser->gap_line == parser->reader->line;

	if (parser->stage != STAGE_LINKS || ft_starts(line, "#")
		|| moves_label_size(line, 'P') > 0)
		return (false);
	if (parser_allows(parser, RULE_STOP_EARLY)
		&& !(parser->flags & MAP_ALL_VALID))
		return (false);
	if (dash == line.size || ft_contains(line, "->"))
		return (after_gap || !has_room_shape(line));
	if (after_gap)
		return (!one_word || ft_contains(ft_drop(line, dash + 1), "-"));
	return (!one_word && !has_room_shape(line));
}

/* The map ends here if it is enough, and the line's error is a warning. */
static bool	stop_early(t_parser *parser)
{
	t_slice	line;

	if (!map_is_whole(parser))
		return (false);
	ft_put(&parser->map->warning, ft_written(parser->error));
	ft_writer_open(parser->error, parser->pool, FT_KEEP);
	while (parser->flags & MAP_BEFORE_MOVES && next_map_line(parser, &line))
	{
		parser->map->skipped_refusal |= moves_is_refusal(line);
		if (!parser->dialect->ants_heading && !ft_starts(line, "#")
			&& moves_line_has_move(line, parser->dialect->ant_letter))
		{
			ft_unread_line(parser->reader, line);
			break ;
		}
	}
	return (parser->error->size == 0);
}

/* Whether there is a map after all. In an output, the line is left unread. */
bool	end_at_invalid_line(t_parser *parser, t_slice line)
{
	if (parser->flags & MAP_BEFORE_MOVES)
	{
		ft_unread_line(parser->reader, line);
		if (is_solvers_text(parser, line))
		{
			ft_writer_open(parser->error, parser->pool, FT_KEEP);
			return (map_is_whole(parser));
		}
	}
	return (parser_allows(parser, RULE_STOP_EARLY) && stop_early(parser));
}
