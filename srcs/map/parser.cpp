/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parser.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

void	parser_open(t_parser *parser, t_map *map, t_io *io, t_map_source source)
{
	ft_zero(map, sizeof(*map));
	ft_zero(parser, sizeof(*parser));
	parser->io = io;
	parser->map = map;
	parser->colony = &map->colony;
	parser->reader = source.reader;
	parser->dialect = source.dialect;
	parser->wishes = source.wishes;
	colony_open(&map->colony, &io->pool);
	map->colony.narrow_direct = parser_allows(parser, RULE_NARROW_DIRECT);
	if (parser_allows(parser, RULE_LINKS_ONCE))
		names_open(&parser->listed, &io->pool);
}

bool	parser_allows(const t_parser *parser, t_rule rule)
{
	return (parser->dialect->rules & rule);
}

bool	nothing_pending(t_parser *parser)
{
	const t_pending	*pending;

	pending = &parser->door;
	if (!pending->line)
		pending = &parser->cycle;
	if (!pending->line)
		return (true);
	return (ft_refuse_at(parser->io, pending->line, "%s has no room of its own",
			pending->command));
}

static bool	refuse_missing(t_parser *parser, const char *what, int64_t misspelt)
{
	if (misspelt)
		return (ft_refuse_at(parser->io, misspelt,
				"no %s: the command must be the whole line, in lower case",
				what));
	if (parser->map->empty_line)
		return (ft_refuse_at(parser->io, parser->map->empty_line,
				"no %s before "
				"the empty line, which ends a map in --dialect %s", what,
				parser->dialect->name));
	if (parser->reader->line == 0)
		return (ft_refuse(parser->io, "line 1: no %s: the input is empty",
				what));
	return (ft_refuse_at(parser->io, parser->reader->line,
			"the map ends with no %s", what));
}

/* Whether what was read so far is enough for a colony. */
bool	map_is_whole(t_parser *parser)
{
	if (parser->stage == STAGE_ANTS)
		return (refuse_missing(parser, "ant count", 0));
	if (!nothing_pending(parser))
		return (false);
	if (parser->colony->start == NO_ROOM)
		return (refuse_missing(parser, "##start", parser->misspelt_line[0]));
	if (parser->colony->end == NO_ROOM)
		return (refuse_missing(parser, "##end", parser->misspelt_line[1]));
	return (true);
}
