/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   link_spelling.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verify/output.h"

/* Every part of a word is tried, so a longer one must be a plain `a-b`. */
#define LONGEST_SPELLING 256

/* Whether a name could begin or end at that place: not inside a word. */
static bool	is_boundary(t_slice word, size_t at)
{
	const char	*letters = "abcdefghijklmnopqrstuvwxyz"
		"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

	return (at == 0 || at == word.size
		|| ft_span(ft_slice(word.data + at - 1, 2), letters) < 2);
}

static bool	holds_name(t_slice text, t_slice name)
{
	size_t	at;

	at = 0;
	while (at + name.size <= text.size)
	{
		if (ft_equal(ft_slice(text.data + at, name.size), name)
			&& is_boundary(text, at) && is_boundary(text, at + name.size))
			return (true);
		at++;
	}
	return (false);
}

/* The neighbour that this part names, if the rest of the word names `from`. */
static int32_t	neighbour_named(const t_colony *colony, t_slice word,
	t_slice part, int32_t from)
{
	const size_t	at = (size_t)(part.data - word.data);
	const t_slice	name = colony_name(colony, from);
	int32_t			room;

	if (!is_boundary(word, at) || !is_boundary(word, at + part.size))
		return (NO_ROOM);
	room = names_find(colony->names, part);
	if (room == NO_ROOM || colony_find_tunnel(colony, from, room) == NO_TUNNEL
		|| !(holds_name(ft_take(word, at), name)
			|| holds_name(ft_drop(word, at + part.size), name)))
		return (NO_ROOM);
	return (room);
}

/* The longest name wins, so that `gate_1` is not taken for `gate`. */
int32_t	moves_find_link(const t_colony *colony, t_slice word, int32_t from)
{
	size_t	size;
	size_t	at;
	int32_t	room;

	room = NO_ROOM;
	size = word.size;
	while (room == NO_ROOM && word.size <= LONGEST_SPELLING && size-- > 1)
	{
		at = 0;
		while (room == NO_ROOM && at + size <= word.size
			&& names_may_hold(colony->names, size))
			room = neighbour_named(colony, word, ft_slice(word.data + at++,
						size), from);
	}
	return (room);
}
