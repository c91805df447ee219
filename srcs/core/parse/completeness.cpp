/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   completeness.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/* False, with the reason, where a command still waits for its room. */
bool	nothing_pending(t_parser *parser)
{
	const t_pending	*pending;

	pending = &parser->terminal;
	if (!pending->line)
		pending = &parser->command;
	if (!pending->line)
		return (true);
	return (refuse_at(parser, pending->line,
			"%s has no room of its own", pending->command));
}

static bool	refuse_missing(t_parser *parser, const char *what, int64_t misspelt)
{
	if (misspelt)
		return (refuse_at(parser, misspelt,
				"no %s: the command must be the whole line, in lower case",
				what));
	if (parser->map->empty_line)
		return (refuse_as(parser, ERROR_DIALECT_ENDS_MAP,
				"no %s before the empty line, which ends a map", what));
	if (parser->reader->line == 0)
		return (refuse_at(parser, 1, "no %s: the input is empty", what));
	return (refuse_line(parser, "the map ends with no %s", what));
}

/* Whether what was read so far is enough for a colony. */
bool	map_is_whole(t_parser *parser)
{
	if (parser->stage == STAGE_ANTS)
		return (refuse_missing(parser, "ant count", 0));
	if (!nothing_pending(parser))
		return (false);
	if (parser->colony->start == NO_ROOM && parser->needs_start)
		return (refuse_missing(parser, "##start", parser->misspelt_line[0]));
	if (parser->colony->end == NO_ROOM && parser->needs_end)
		return (refuse_missing(parser, "##end", parser->misspelt_line[1]));
	return (true);
}

/* Adds to the reason why a map has no solution, where a line cut it short. */
void	map_explain_end(const t_map *map, t_error *error)
{
	if (map->warning.kind != ERROR_NONE)
	{
		ft_print(&error->words, "; the map ends at ");
		error->cause = &map->warning;
	}
	if (map->empty_line > 0)
		ft_print(&error->words, "; in this dialect the map ends at line %l, "
			"which is empty", map->empty_line);
}
