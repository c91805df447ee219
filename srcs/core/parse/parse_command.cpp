/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_command.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/* A command is for the next room, so one must be able to follow. */
bool	await_room(t_parser *parser, t_pending *pending, const char *name)
{
	if (parser->stage == STAGE_ANTS)
		return (refuse_line(parser, "%s before the ant count", name));
	if (parser->stage == STAGE_LINKS)
		return (refuse_line(parser, "%s after the first link", name));
	if (pending->line)
		return (refuse_at(parser, pending->line,
				"%s has no room of its own", pending->command));
	pending->line = parser->reader->line;
	pending->command = name;
	return (true);
}

/* The terminal is given the number that the next room will have. */
static bool	parse_terminal(t_parser *parser, const char *name,
	int32_t *terminal)
{
	if (*terminal != NO_ROOM)
		return (refuse_line(parser, "a second %s", name));
	if (!await_room(parser, &parser->terminal, name))
		return (false);
	*terminal = parser->colony->rooms;
	echo_line(parser, ft_string(name));
	return (true);
}

/* A command or a comment. */
bool	parse_hash_line(t_parser *parser, t_slice line)
{
	if (ft_is(line, "##start"))
		return (parse_terminal(parser, "##start", &parser->colony->start));
	if (ft_is(line, "##end"))
		return (parse_terminal(parser, "##end", &parser->colony->end));
	if (ft_starts(line, "##") && !parser_allows(parser, RULE_COMMENTS))
		return (refuse_as(parser, ERROR_UNKNOWN_COMMAND, "unknown command %q",
				line));
	note_misspelt_terminal(parser, line);
	echo_comment(parser, line);
	return (true);
}
