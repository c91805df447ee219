/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   mistakes.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

static void	explain_other_file(t_parser *parser, t_slice line)
{
	if (ft_starts(line, "\x89PNG"))
		refuse_as(parser, ERROR_IS_PICTURE, "this is a PNG picture, not a map");
	else if (parser->reader->line == 1 && ft_find(line, '\0') < line.size)
		refuse_line(parser, "%q holds a zero byte: this is not text, "
			"or it is UTF-16 without a byte-order mark", line);
	else if (parser->stage == STAGE_ANTS && (ft_starts_any_case(line, "nb_")
			|| ft_contains(line, "hub:")))
		refuse_as(parser, ERROR_IS_FLYIN_MAP,
			"%q belongs to a Fly-in map, which begins with nb_drones:", line);
	else if (ft_contains(line, " [") && line.data[line.size - 1] == ']'
		&& parser->stage != STAGE_ANTS && !parser_allows(parser, RULE_TIMED))
		refuse_as(parser, ERROR_DIALECT_LACKS_TAGS,
			"%q has the tags of a network", line);
	else if (ft_is(line, "ERROR"))
		refuse_as(parser, ERROR_IS_REFUSAL, "\"ERROR\" is a solver's refusal");
	else if (moves_label_size(line, parser->dialect->ant_letter)
		&& !parser_allows(parser, RULE_NAME_L))
		refuse_as(parser, ERROR_IS_OUTPUT,
			"%q is a move: this is a solver's output, not a map", line);
}

/* `P1-hall`, where no room is called P1. */
static bool	is_epitech_move(const t_parser *parser, t_slice line)
{
	const size_t	label = moves_label_size(line, 'P');

	return (label > 0 && !parser->dialect->ants_heading
		&& names_find(parser->colony->names, ft_take(line, label - 1))
		== NO_ROOM);
}

/* On a line that has failed: names the cause, where it is a common one. */
void	explain_mistake(t_parser *parser, t_slice line)
{
	explain_other_file(parser, line);
	if (is_epitech_move(parser, line))
		refuse_as(parser, ERROR_IS_EPITECH_OUTPUT, "%q is a move of Epitech's",
			line);
	else if (ft_lookalike(line))
		refuse_line(parser, "%q holds %s", line, ft_lookalike(line));
	else if (ft_contains(line, " #"))
		refuse_as(parser, ERROR_COMMENT_AFTER_TEXT, "%q holds a comment after "
			"its text; give that a line of its own", line);
	else if (ft_contains(line, " - "))
		refuse_line(parser, "%q holds spaces around the dash; a link is "
			"written a-b", line);
}

/* Remembers a `##START` or `## end`, to blame if the real one never comes. */
void	note_misspelt_terminal(t_parser *parser, t_slice line)
{
	const bool	is_command = ft_starts(line, "##");

	while (ft_starts(line, "#"))
		line = ft_drop(line, 1);
	if (is_command)
		line = ft_trim(line);
	if (!parser->misspelt_line[0] && (is_command || line.size == 5)
		&& ft_starts_any_case(line, "start"))
		parser->misspelt_line[0] = parser->reader->line;
	if (!parser->misspelt_line[1] && (is_command || line.size == 3)
		&& ft_starts_any_case(line, "end"))
		parser->misspelt_line[1] = parser->reader->line;
}
