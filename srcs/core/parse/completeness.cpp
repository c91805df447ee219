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

#include "parser.h"

/* False, with the reason, where a command still waits for its room. */
bool	nothing_pending(t_parser *parser)
{
	const t_pending	*pending;

	pending = &parser->terminal;
	if (!pending->line)
		pending = &parser->cycle;
	if (!pending->line)
		return (true);
	return (ft_fail_at(parser->error, pending->line,
			"%s has no room of its own", pending->command));
}

static bool	refuse_missing(t_parser *parser, const char *what, int64_t misspelt)
{
	if (misspelt)
		return (ft_fail_at(parser->error, misspelt,
				"no %s: the command must be the whole line, in lower case",
				what));
	if (parser->map->empty_line)
		return (ft_fail_at(parser->error, parser->map->empty_line, "no %s "
				"before the empty line, which ends a map in --dialect %s",
				what, parser->dialect->name));
	if (parser->reader->line == 0)
		return (ft_fail_at(parser->error, 1, "no %s: the input is empty",
				what));
	return (refuse_line(parser, "the map ends with no %s", what));
}

/* Whether what was read so far is enough for a colony. */
bool	map_is_whole(t_parser *parser)
{
	if (parser->stage == STAGE_ANTS)
		return (refuse_missing(parser, "ant count", 0));
	if (!nothing_pending(parser))
		return (false);
	if (parser->colony->start == NO_ROOM && !parser->ants.first_line)
		return (refuse_missing(parser, "##start", parser->misspelt_line[0]));
	if (parser->colony->end == NO_ROOM && !parser->goals.first_line)
		return (refuse_missing(parser, "##end", parser->misspelt_line[1]));
	return (settle_marks(parser));
}

/* Adds to the reason why a map has no solution, where a line cut it short. */
void	map_explain_end(const t_map *map, t_writer *reason)
{
	if (map->warning.size > 0)
		ft_print(reason, "; the map ends at %v", ft_written(&map->warning));
	if (map->empty_line > 0)
		ft_print(reason,
			"; in this dialect the map ends at line %l, which is empty",
			map->empty_line);
}
