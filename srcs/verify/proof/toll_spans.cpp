/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   toll_spans.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

static bool	parse_turn(t_slice text, int32_t *turn)
{
	int64_t	number;

	if (ft_parse_number(text, &number) != FT_NUMBER_OK || number < 0
		|| number >= INT32_MAX)
		return (false);
	*turn = (int32_t)number;
	return (true);
}

/* `@4` or `@4..90`. */
static bool	parse_turns(t_slice text, t_toll_span *span)
{
	const size_t	dots = ft_find(text, '.');

	if (!ft_starts(text, "@")
		|| !parse_turn(ft_drop(ft_take(text, dots), 1), &span->first))
		return (false);
	span->last = span->first;
	return (dots == text.size || (ft_starts(ft_drop(text, dots), "..")
			&& parse_turn(ft_drop(text, dots + 2), &span->last)
			&& span->last >= span->first));
}

/* What follows `#toll`. An exit has no turns, and all else has. */
static bool	parse_span(const t_colony *colony, t_slice text, t_toll_span *span)
{
	t_named	named;

	span->resource = names_find(colony->names, text);
	span->first = ALL_TURNS;
	span->last = ALL_TURNS;
	if (span->resource != NO_ROOM)
		return (colony_is_exit(colony, span->resource));
	if (!parse_turns(ft_last_field(&text), span))
		return (false);
	named = moves_find_rooms(colony, text);
	span->resource = named.to;
	if (named.to == NO_ROOM)
		return (false);
	if (named.from == NO_ROOM)
		return (!colony_is_exit(colony, named.to));
	span->resource = colony_way(colony, named.from, named.to).resource;
	return (span->resource != NO_TUNNEL);
}

bool	add_toll_span(const t_checker *checker, t_slice line, t_tolls *tolls)
{
	t_slice		rest;
	t_toll_span	span;

	rest = line;
	ft_first_field(&rest);
	if (!parse_span(checker->colony, rest, &span))
		return (error_set(checker->error, ERROR_INVALID, "proof: %q is not "
				"#toll ROOM @4..90, #toll a-b @4..90 or #toll EXIT, with a "
				"room, a way or an exit of the map", line));
	if ((int64_t)(tolls->spans.size / sizeof(span)) >= checker->colony->ants
		+ MOST_REPEATS)
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls are "
				"not fewer than the %l ants", checker->colony->ants));
	*(t_toll_span *)ft_bytes_extend(checker->pool, &tolls->spans, sizeof(span))
		= span;
	return (true);
}
