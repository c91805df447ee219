/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   link_ends.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:23 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:23 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/* Up to this size it is cheaper to try every dash. */
#define SHORT_LINK 128

/* Whether a known room stands on each side of that dash; if so, sets them. */
static bool	splits_at(const t_names *names, t_slice line, size_t dash,
	int32_t *ends)
{
	int32_t	a;
	int32_t	b;

	if (!names_may_hold(names, dash)
		|| !names_may_hold(names, line.size - dash - 1))
		return (false);
	a = names_find(names, ft_take(line, dash));
	b = names_find(names, ft_drop(line, dash + 1));
	if (a == NO_ROOM || b == NO_ROOM)
		return (false);
	ends[0] = a;
	ends[1] = b;
	return (true);
}

/* In how many ways the line splits, counted no further than 2. */
static int	count_splits(t_parser *parser, t_slice line, int32_t *ends)
{
	t_ints	*dashes;
	size_t	at;
	int		splits;

	dashes = &parser->dashes;
	dashes->count = 0;
	if (line.size > SHORT_LINK)
		list_likely_splits(parser, line, dashes);
	at = ft_find(line, '-');
	while (line.size <= SHORT_LINK && at < line.size)
	{
		ft_ints_push(parser->pool, dashes, (int32_t)at);
		at += 1 + ft_find(ft_drop(line, at + 1), '-');
	}
	splits = 0;
	parser->map->splits_tried += (int64_t)dashes->count;
	while (dashes->count > 0 && splits < 2)
		splits += splits_at(parser->colony->names, line,
				dashes->at[--dashes->count], ends);
	return (splits);
}

bool	is_link(t_parser *parser, t_slice line)
{
	int32_t	ends[2];

	return (count_splits(parser, line, ends) > 0);
}

/* Blames the side that is left over once a known room is taken off. */
static bool	refuse_unknown(t_parser *parser, t_slice line)
{
	const t_names	*names = parser->colony->names;
	t_slice			unknown;
	size_t			dash;

	explain_mistake(parser, line);
	dash = ft_find(line, '-');
	if (dash == line.size || ends_in_figures(line))
		return (refuse_room_shape(parser, line));
	unknown = ft_take(line, dash);
	while (dash < line.size)
	{
		if (names_may_hold(names, dash)
			&& names_find(names, ft_take(line, dash)) != NO_ROOM)
			unknown = ft_drop(line, dash + 1);
		else if (names_may_hold(names, line.size - dash - 1)
			&& names_find(names, ft_drop(line, dash + 1)) != NO_ROOM)
			unknown = ft_take(line, dash);
		dash += 1 + ft_find(ft_drop(line, dash + 1), '-');
	}
	return (refuse_line(parser, "link to unknown room %q", unknown));
}

/* The two rooms that a link names. Names may hold dashes, so each is tried. */
bool	find_link_ends(t_parser *parser, t_slice line, int32_t *ends)
{
	const int	splits = count_splits(parser, line, ends);

	if (splits == 0)
		return (refuse_unknown(parser, line));
	if (splits > 1)
		return (refuse_line(parser,
				"the link %q splits into known rooms in two ways", line));
	return (true);
}
