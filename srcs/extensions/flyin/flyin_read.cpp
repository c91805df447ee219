/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_read.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/maps.h"
#include "flyin_parser.h"

/* Whatever dialect was asked for, a Fly-in map keeps only its limit on ants. */
static void	adopt_dialect(t_parser *parser)
{
	const int64_t	max_ants = parser->dialect->max_ants;
	t_dialect		*dialect;

	dialect = &parser->map->dialect;
	dialect_named(dialect, ft_string("flyin"));
	dialect_set(dialect, RULE_NAME_SPACE, false);
	dialect->max_ants = max_ants;
}

/* A comment begins at a `#` that is first on its line, or follows a blank. */
static bool	parse_commented_line(t_parser *parser, t_slice line)
{
	size_t	at;

	at = ft_find(line, '#');
	while (at > 0 && at < line.size && !ft_is_blank(line.data[at - 1]))
		at += 1 + ft_find(ft_drop(line, at + 1), '#');
	if (at == 0 && parser->flags & MAP_COMMENTS)
	{
		ft_bytes_add(parser->pool, &parser->map->comments, line);
		ft_bytes_add(parser->pool, &parser->map->comments, ft_string("\n"));
	}
	parser->line = ft_trim(ft_take(line, at));
	return (at == 0 || flyin_parse_line(parser));
}

static bool	is_whole(t_parser *parser)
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
		return (refuse_at(parser, 1, "no %s: the input is empty", missing));
	return (refuse_line(parser, "the map ends with no %s", missing));
}

const t_syntax	*flyin_syntax(void)
{
	static const t_syntax	syntax = {adopt_dialect, parse_commented_line,
		is_whole, flyin_explain};

	return (&syntax);
}
