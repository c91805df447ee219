/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_link.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

static bool	find_zone(t_parser *parser, t_slice name, int32_t *zone)
{
	*zone = names_find(parser->colony->names, name);
	if (*zone == NO_ROOM)
		return (flyin_refuse(parser, "connection to unknown zone %q; a zone is "
				"defined before its connections", name));
	return (true);
}

/* Takes `a-b` off the text. A `[` may touch the b, unless it is part of it. */
static bool	parse_ends(t_parser *parser, t_slice *text, int32_t *ends)
{
	t_slice	rest;
	t_slice	pair;
	t_slice	a;
	t_slice	b;

	rest = *text;
	pair = ft_first_field(&rest);
	a = ft_take(pair, ft_find(pair, '-'));
	b = ft_drop(pair, a.size + 1);
	if (names_find(parser->colony->names, b) == NO_ROOM)
		b = ft_take(b, ft_find(b, '['));
	if (a.size == 0 || b.size == 0 || ft_find(b, '-') < b.size)
		return (flyin_refuse(parser, "%q is not two zones with one dash "
				"between them and no space, as in a-b", *text));
	*text = ft_trim(ft_drop(*text, a.size + 1 + b.size));
	return (find_zone(parser, a, ends) && find_zone(parser, b, ends + 1));
}

/* `a-b [tags]`. */
bool	flyin_parse_link(t_parser *parser, t_slice text)
{
	t_colony	*colony;
	t_tags		tags;
	int32_t		ends[2];
	int32_t		capacity;

	colony = parser->colony;
	ft_zero(ends, sizeof(ends));
	if (!parse_ends(parser, &text, ends)
		|| !flyin_parse_tags(parser, text, true, &tags)
		|| !flyin_parse_capacity(parser, &tags, TAG_MAX_LINK_CAPACITY,
			&capacity))
		return (false);
	if (ends[0] == ends[1])
		return (flyin_refuse(parser, "a connection from %q to itself",
				colony_name(colony, ends[0])));
	if (!colony_index_tunnel(colony, parser->pool, ends[0], ends[1]))
		return (flyin_refuse(parser, "a second connection between %q and %q",
				colony_name(colony, ends[0]), colony_name(colony, ends[1])));
	colony_add_tunnel(colony, parser->pool, ends[0], ends[1]);
	flyin_tag_link(colony, parser->pool, capacity);
	return (true);
}
