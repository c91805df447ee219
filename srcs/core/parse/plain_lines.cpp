/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plain_lines.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/*
** Nearly every line of a large map is a plain room or link. They are taken
** here in batches, so that the hashtable's cache misses overlap. This never
** refuses: it stops before any line in doubt, and parse_line decides.
*/

/* Adds a batch of rooms, moves `text` past them and returns how many. */
static size_t	take_rooms(t_parser *parser, const char **text)
{
	t_name		names[PLAIN_BATCH];
	size_t		sizes[PLAIN_BATCH];
	const char	*line;
	size_t		count;
	size_t		taken;

	line = *text;
	count = 0;
	while (count < PLAIN_BATCH)
	{
		sizes[count] = plain_room(parser, line, names + count);
		if (sizes[count] == 0)
			break ;
		line += sizes[count++];
	}
	taken = 0;
	while (taken < count
		&& colony_add_room(parser->colony, parser->pool, names + taken))
		*text += sizes[taken++];
	return (taken);
}

static bool	add_link(t_parser *parser, const t_name *ends)
{
	const int32_t	a = names_find_prepared(parser->colony->names, ends);
	const int32_t	b = names_find_prepared(parser->colony->names, ends + 1);

	if (a == NO_ROOM || b == NO_ROOM || a == b)
		return (false);
	colony_add_tunnel(parser->colony, parser->pool, a, b);
	return (true);
}

/* The names of a small colony stay in the cache. */
static void	prefetch_keys(const t_colony *colony, const t_name *names,
	size_t count)
{
	while (colony->rooms > CACHED_NAMES && count-- > 0)
		names_prefetch_key(colony->names, names++);
}

static size_t	take_links(t_parser *parser, const char **text)
{
	t_name		ends[2 * PLAIN_BATCH];
	size_t		sizes[PLAIN_BATCH];
	const char	*line;
	size_t		count;
	size_t		taken;

	line = *text;
	count = 0;
	while (count < PLAIN_BATCH)
	{
		sizes[count] = plain_link(parser, line, ends + 2 * count);
		if (sizes[count] == 0)
			break ;
		line += sizes[count++];
	}
	prefetch_keys(parser->colony, ends, 2 * count);
	taken = 0;
	while (taken < count && add_link(parser, ends + 2 * taken))
		*text += sizes[taken++];
	return (taken);
}

void	parse_plain_lines(t_parser *parser)
{
	const char	*begin = ft_peek(parser->reader, 0).data;
	const char	*end;
	size_t		taken;

	if (parser->terminal.line || parser->command.line)
		return ;
	end = begin;
	taken = PLAIN_BATCH;
	while (taken == PLAIN_BATCH)
	{
		taken = 0;
		if (parser->stage == STAGE_ROOMS && !(parser->flags & MAP_PLACES)
			&& !parser_allows(parser, RULE_PLACES_ONCE))
			taken = take_rooms(parser, &end);
		if (parser->stage == STAGE_LINKS
			&& !parser_allows(parser, RULE_LINKS_ONCE))
			taken = take_links(parser, &end);
		ft_skip(parser->reader, 0, (int64_t)taken);
		parser->map->batched_lines += (int64_t)taken;
	}
	echo_text(parser, ft_slice(begin, end - begin));
	ft_skip(parser->reader, end - begin, 0);
}
