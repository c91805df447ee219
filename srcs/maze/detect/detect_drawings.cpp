/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_drawings.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* A drawing has few different characters, and prose or a map has many. */
#define MOST_KINDS 6

/* What the top of a drawing in lines has between its dashes. */
#define POSTS "+o.:*#"

/* A character of several bytes is told by its last. */
static int	count_kinds(t_slice text)
{
	bool	is_met[256];
	t_slice	character;
	uint8_t	last;
	int		count;

	ft_zero(is_met, sizeof(is_met));
	count = 0;
	while (text.size > 0)
	{
		character = take_characters(&text, 1);
		last = (uint8_t)character.data[character.size - 1];
		count += !is_met[last] && !is_among((char)last, " \t\n,;\"'");
		is_met[last] = true;
	}
	return (count);
}

/* `1 1 1` over a shorter line could be a row, or a CHMAZE header. */
static bool	is_row_or_header(t_slice text)
{
	int64_t	numbers[3];

	if (line_numbers(next_full_line(&text), " \t", numbers, 3) != 3
		|| numbers[0] == 0 || numbers[1] == 0 || numbers[2] == 0)
		return (false);
	return (line_numbers(next_full_line(&text), " \t", numbers, 3) == 1);
}

/*
** Prose is no grid, and nor is a map. A first number is a size or a row, and no
** ant count, if rows follow that are no rooms.
*/
bool	looks_like_grid(const t_sample *sample)
{
	const t_place	counts = alphabet_count(&sample->alphabet, sample->rows);
	t_slice			rest;

	if (is_row_or_header(sample->text))
		return (false);
	if (sample->is_list || (is_made_of(sample->text, "0123 \t\n")
			&& sample->text.size > 1))
		return (true);
	rest = sample->text;
	next_full_line(&rest);
	next_full_line(&rest);
	if (looks_like_map(sample) && (*sample->text.data == '#'
			|| is_made_of(rest, " \t\n")))
		return (false);
	return (count_kinds(sample->rows) <= MOST_KINDS
		|| (counts.x > 2 * counts.y && !has_room_line(sample->rows)));
}

/* The greatest common divisor of the distances between upright walls. */
static int64_t	upright_spacing(t_slice text)
{
	t_slice	line;
	int64_t	first;
	int64_t	spacing;
	int64_t	column;

	first = -1;
	spacing = 0;
	while (text.size > 0)
	{
		line = ft_next_line(&text);
		column = 0;
		while (line.size > 0)
		{
			column++;
			if (!is_among(*take_characters(&line, 1).data, "|!I"))
				continue ;
			if (first < 0)
				first = column;
			spacing = ft_gcd(spacing, ft_max(first - column, column - first));
		}
	}
	return (spacing);
}

/*
** Posts with no two side by side, or none; box drawing; or `_` over `|`. A bare
** frame round `#` is none of these.
*/
bool	looks_like_lines(const t_sample *sample)
{
	t_slice	text;
	t_slice	top;

	text = sample->rows;
	top = next_full_line(&text);
	if (ft_contains(sample->rows, "#") && sample->alphabet.has[(uint8_t)('#')]
		&& ft_span(ft_drop(top, 1), "-") + 2 == top.size)
		return (false);
	if (ft_span(top, "+o") == 1 && !ft_contains(top, "oo")
		&& !ft_contains(top, "++") && (ft_contains(top, "-")
			|| is_made_of(top, "+o= ")))
		return (ft_contains(sample->text, "-") || ft_contains(top, "=")
			|| ft_contains(text, "|"));
	if (ft_contains(top, "-") && is_made_of(top, "- " POSTS))
		return (upright_spacing(text) > 1);
	if (ft_contains(top, "_") && is_made_of(top, "_ .,"))
		return (ft_contains(text, "|"));
	return (ft_contains(top, "\xe2\x94") || ft_contains(top, "\xe2\x95"));
}
