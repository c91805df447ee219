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
#define POSTS "+o.:*"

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
		count += !is_met[last] && ft_span(character, " \t\n,;\"'") == 0;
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

/* A first number is a size or a row, and no ant count, if two rows follow. */
bool	looks_like_grid(const t_sample *sample)
{
	t_alphabet	alphabet;
	t_head		head;
	t_slice		rows;
	t_slice		rest;
	t_place		counts;

	alphabet_find(&alphabet, sample->text);
	rows = ft_take(head_parse(&head, &alphabet, sample->text, 1),
			MAZE_SAMPLE_SIZE / 8);
	rest = rows;
	if (is_list(rows) || (rows.size > 1
			&& ft_span(sample->text, "0123 \t\n") == sample->text.size))
		return (!is_row_or_header(sample->text));
	if (next_full_line(&rest).size == 0 || is_row_or_header(sample->text)
		|| (looks_like_map(sample) && (*sample->text.data == '#'
				|| next_full_line(&rest).size == 0)))
		return (false);
	rows = head_parse(&head, &alphabet, rows, HEAD_LINES - 1);
	counts = alphabet_count(&alphabet, before_note(&alphabet, rows));
	return (count_kinds(rows) <= MOST_KINDS || (counts.x > 2 * counts.y
			&& (alphabet.size <= MOST_KINDS || !looks_like_map(sample))
			&& !has_room_line(rows)));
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
		column = (int64_t)line.size;
		while (column-- > 0)
		{
			if (line.data[column] == '|' && first < 0)
				first = column;
			if (line.data[column] == '|')
				spacing = ft_gcd(spacing,
						ft_max(first - column, column - first));
		}
	}
	return (spacing);
}

/* Posts with no two side by side, or none; box drawing; or `_` over `|`. */
bool	looks_like_lines(const t_sample *sample)
{
	t_alphabet	alphabet;
	t_head		head;
	t_slice		text;
	t_slice		top;

	alphabet_find(&alphabet, sample->text);
	text = head_parse(&head, &alphabet, sample->text, HEAD_LINES);
	top = next_full_line(&text);
	if (ft_span(top, "+o") == 1 && !ft_contains(top, "oo")
		&& !ft_contains(top, "++") && (ft_contains(top, "-")
			|| ft_span(top, "+o ") == top.size))
		return (ft_contains(sample->text, "-") || ft_contains(text, "|"));
	if (ft_contains(top, "-") && ft_span(top, "- " POSTS) == top.size)
		return (upright_spacing(text) > 1);
	if (ft_contains(top, "_") && ft_span(top, "_ .,") == top.size)
		return (ft_contains(text, "|"));
	return (ft_contains(top, "\xe2\x94") || ft_contains(top, "\xe2\x95"));
}
