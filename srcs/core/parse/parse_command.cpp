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

#include "parser.h"

static bool	await_room(t_parser *parser, t_pending *pending, const char *name)
{
	if (parser->stage == STAGE_ANTS)
		return (refuse_line(parser, "%s before the ant count", name));
	if (parser->stage == STAGE_LINKS)
		return (refuse_line(parser, "%s after the first link", name));
	if (pending->line)
		return (ft_fail_at(parser->error, pending->line,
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
		return (refuse_line(parser, "a second %s",
				name));
	if (!await_room(parser, &parser->terminal, name))
		return (false);
	*terminal = parser->colony->rooms;
	echo_line(parser, ft_string(name));
	return (true);
}

static bool	parse_cycle(t_parser *parser, t_slice digits)
{
	size_t	at;

	at = 0;
	while (at < digits.size && (digits.data[at] | 1) == '1')
		at++;
	if (at == 0 || at < digits.size)
		return (refuse_line(parser,
				"##cycle takes digits 0 and 1, as in ##cycle 0110, not %q",
				digits));
	if (!await_room(parser, &parser->cycle, "##cycle"))
		return (false);
	colony_add_cycle(parser->colony, parser->pool, digits);
	echo_text(parser, ft_string("##cycle "));
	echo_line(parser, digits);
	return (true);
}

/* A command or a comment. */
bool	parse_hash_line(t_parser *parser, t_slice line)
{
	t_slice	rest;
	bool	is_cycle;

	if (ft_is(line, "##start"))
		return (parse_terminal(parser, "##start", &parser->colony->start));
	if (ft_is(line, "##end"))
		return (parse_terminal(parser, "##end", &parser->colony->end));
	rest = line;
	is_cycle = ft_is(ft_first_field(&rest), "##cycle");
	if (is_cycle && parser_allows(parser, RULE_TIMED))
		return (parse_cycle(parser, rest));
	if (ft_is(line, "##ant") && parser_allows(parser, RULE_TIMED))
		return (note_mark(parser, &parser->ants, line));
	if (ft_is(line, "##goal") && parser_allows(parser, RULE_TIMED))
		return (note_mark(parser, &parser->goals, line));
	if (!is_cycle && ft_starts(line, "##")
		&& !parser_allows(parser, RULE_COMMENTS))
		return (refuse_line(parser,
				"unknown command %q (--comments accepts it)", line));
	note_misspelt_terminal(parser, line);
	echo_comment(parser, line);
	return (true);
}

/* The room that was just added takes the commands that waited for it. */
bool	settle_pending(t_parser *parser)
{
	const int32_t	room = parser->colony->rooms - 1;

	if (room == parser->colony->start && colony_walled(parser->colony, room, 0))
		return (ft_fail_at(parser->error, parser->cycle.line,
				"the start is walled at turn 0, with every ant in it"));
	parser->terminal.line = 0;
	parser->cycle.line = 0;
	return (true);
}
