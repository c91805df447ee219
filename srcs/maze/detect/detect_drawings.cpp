/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_drawings.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:47:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:47:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* A drawing has few different characters, and prose or a map has many. */
#define MOST_KINDS 6

/* A character of several bytes is told by its last. */
static int	count_kinds(t_slice text)
{
	bool		is_met[256];
	const char	*separator;
	size_t		size;
	int			count;

	ft_zero(is_met, sizeof(is_met));
	separator = " \t\n,;\"'";
	while (*separator)
		is_met[(uint8_t)separator++[0]] = true;
	count = 0;
	while (text.size > 0)
	{
		size = ft_max(1, ft_utf8_size(text));
		count += !is_met[(uint8_t)text.data[size - 1]];
		is_met[(uint8_t)text.data[size - 1]] = true;
		text = ft_drop(text, size);
	}
	return (count);
}

/*
** A first number is a size or a row of walls, and no ant count, if two more
** rows follow. A text that begins as walls do is taken even with too many
** kinds, so that the stray one is named.
*/
bool	looks_like_blocks(const t_sample *sample)
{
	const t_slice	rows = after_size_line(sample->text);
	t_slice			rest;
	t_slice			first;

	rest = rows;
	first = next_full_line(&rest);
	if (is_list(rows))
		return (true);
	if (first.size == 0 || is_row_or_header(sample->text))
		return (false);
	if (looks_like_map(sample) && (*sample->text.data == '#'
			|| next_full_line(&rest).size == 0))
		return (false);
	return (count_kinds(rows) <= MOST_KINDS || (sample->is_whole
			&& !looks_like_map(sample) && ft_span(first, "#SE.") > 0));
}

/* Posts with no two side by side; box drawing; or `_` over `|`. */
bool	looks_like_lines(const t_sample *sample)
{
	t_slice	text;
	t_slice	top;

	text = after_size_line(sample->text);
	top = next_full_line(&text);
	if (ft_span(top, "+o") == 1 && ft_span(top, "+o- SEGFABsegfab") == top.size)
		return (!ft_contains(top, "oo") && !ft_contains(top, "++")
			&& (ft_contains(sample->text, "-") || ft_contains(sample->text,
					"|")));
	if (ft_contains(top, "_") && ft_span(top, "_ .,") == top.size)
		return (ft_contains(text, "|"));
	return (ft_contains(top, "\xe2\x94") || ft_contains(top, "\xe2\x95"));
}
