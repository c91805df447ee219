/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_bounds.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/parser.h"
#include "extensions/flyin.h"
#include "extensions/maps.h"
#include "verify/output.h"

/*
** Under headings a room may be named like a move, so `#moves` decides. Straight
** after the links of a still colony, `#wait` is an echoed comment. Ants that
** begin on goals have a proof and no moves.
*/
static bool	at_moves(t_parser *parser)
{
	t_slice	next;

	if (!(parser->flags & MAP_IN_OUTPUT))
		return (false);
	next = moves_peek_line(parser->reader);
	if (parser->dialect->ants_heading && parser->stage != STAGE_ANTS)
		return (ft_is(next, "#moves"));
	if (ft_is(next, PROOF_LINE) && !parser->needs_end
		&& parser->colony->end == NO_ROOM)
		return (parser->gap_line == parser->reader->line);
	if (ft_is(next, WAIT_LINE) && parser->stage == STAGE_LINKS)
		return (parser->gap_line == parser->reader->line
			|| colony_changes(parser->colony));
	return (moves_label_size(next, parser->dialect->ant_letter) > 0);
}

/*
** Whether an invalid line after the links is the solver's own text, and no
** fault of the map. After the empty line, only a plain `a-b` is still the
** map's. Where an invalid line may end a map, it can be anything.
*/
static bool	is_solvers_text(const t_parser *parser, t_slice line,
	bool is_all_valid)
{
	const size_t	dash = ft_find(line, '-');
	const bool		one_word = ft_find(line, ' ') == line.size;
	const bool		after_gap = parser->gap_line == parser->reader->line;

	if (parser_allows(parser, RULE_FLYIN))
		return (parser->colony->tunnels.count > 0 && !flyin_is_statement(line));
	if (parser->stage != STAGE_LINKS || ft_starts(line, "#")
		|| moves_label_size(line, 'P') > 0)
		return (false);
	if (parser_allows(parser, RULE_STOP_EARLY) && !is_all_valid)
		return (false);
	if (dash == line.size || ft_contains(line, "->"))
		return (after_gap || !has_room_shape(line));
	if (after_gap)
		return (!one_word || ft_contains(ft_drop(line, dash + 1), "-"));
	return (!one_word && !has_room_shape(line)
		&& !(parser_allows(parser, RULE_TIMED) && dash < ft_find(line, ' ')
			&& ft_starts(ft_drop(line, ft_find(line, ' ')), " [")));
}

/* The line is left unread. If it is not the map's, it is no error either. */
static void	give_back_invalid_line(t_parser *parser, bool is_all_valid)
{
	ft_unread_line(parser->reader, parser->line);
	if (!is_solvers_text(parser, parser->line, is_all_valid))
		return ;
	error_open(parser->error, parser->pool);
	parser->is_invalid = false;
}

/* Where an invalid line has ended the map, the rest of it may be echoed too. */
static void	skip_to_moves(t_parser *parser, t_map_bounds *bounds)
{
	const t_slice	*line = &parser->line;

	while (!at_moves(parser) && parser_read_line(parser))
	{
		bounds->skipped_refusal |= moves_is_refusal(*line);
		if (!parser->dialect->ants_heading && !ft_starts(*line, "#")
			&& moves_line_has_move(*line, parser->dialect->ant_letter))
		{
			ft_unread_line(parser->reader, *line);
			return ;
		}
	}
}

bool	map_read_within(t_map *map, t_pool *pool, t_map_source source,
	t_map_bounds *bounds)
{
	t_parser	parser;

	source.syntax = map_syntax(source.reader, source.dialect);
	parser_open(&parser, map, pool, source);
	while (!parser.is_over && !at_moves(&parser))
	{
		parse_next(&parser);
		if (bounds->fits && !bounds->fits(map, &map->error))
			return (false);
	}
	if (parser.is_invalid && source.flags & MAP_IN_OUTPUT)
		give_back_invalid_line(&parser, bounds->is_all_valid);
	if (!parse_finish(&parser))
		return (false);
	if (parser.is_invalid && source.flags & MAP_IN_OUTPUT)
		skip_to_moves(&parser, bounds);
	return (map->error.kind == ERROR_NONE);
}
