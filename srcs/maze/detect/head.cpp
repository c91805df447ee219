/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   head.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* The digits of MAZE_SIDE_LIMIT. A longer number is a row. */
#define SIZE_DIGITS 7

#define BANNER_LINES 5

/* Adds a line such as `9`, `9x11` or `3,4 # start`; false for any other. */
bool	numbers_add(t_numbers *numbers, t_slice line)
{
	const size_t	comment = ft_min(ft_find(line, '#'), ft_find(line, '/'));
	int				count;

	if (has_word(ft_drop(line, comment)))
		line.size = comment;
	line = ft_trim(line);
	if (ft_count_digits(line) > SIZE_DIGITS || ft_span(line, "xX") > 0
		|| ft_contains(line, "XX") || ft_contains(line, "xx") || is_ruler(line))
		return (false);
	count = line_numbers(line, " \t,xX()", numbers->at + numbers->count,
			HEAD_NUMBERS - numbers->count);
	numbers->count += count;
	numbers->lines += count > 0;
	return (count > 0);
}

/* Past a title in a box of walls: a short paragraph with a word, above more. */
static t_slice	after_banner(const t_alphabet *alphabet, t_slice text)
{
	t_slice	rest;
	t_slice	banner;
	int		lines;

	rest = text;
	next_full_line(&rest);
	lines = 1;
	while (lines <= BANNER_LINES && ft_trim(ft_next_line(&rest)).size > 0)
		lines++;
	banner = ft_take(text, text.size - rest.size);
	if (lines <= BANNER_LINES && has_word(banner)
		&& alphabet_count(alphabet, rest).x
		> alphabet_count(alphabet, banner).x)
		return (rest);
	return (text);
}

/*
** Whether the text's first line is. The last line is, and one of a list, the
** first of numbered rows, and one of digits just above a note.
*/
static bool	is_surely_row(const t_sample *sample, t_slice text)
{
	t_row_numbers	numbers;
	const bool		is_numbered = find_row_numbers(&numbers, text);
	const t_slice	line = next_full_line(&text);
	const t_slice	next = next_full_line(&text);

	return (next.size == 0 || is_numbered
		|| (sample->is_list && ft_contains(line, "("))
		|| (alphabet_count(&sample->alphabet, line).y == 0
			&& is_note(&sample->alphabet, next)));
}

t_slice	head_parse(t_numbers *head, const t_sample *sample, int lines)
{
	t_slice	text;
	t_slice	rest;
	t_slice	line;
	int64_t	number;

	ft_zero(head, sizeof(*head));
	text = sample->text;
	rest = text;
	number = 0;
	while (rest.size > 0)
	{
		line = ft_next_line(&rest);
		number++;
		if (ft_trim(line).size == 0)
			continue ;
		if (is_surely_row(sample, text))
			break ;
		if (head->lines < lines && numbers_add(head, line))
			head->line = number;
		else if (!is_note(&sample->alphabet, line))
			break ;
		text = rest;
	}
	return (after_banner(&sample->alphabet, text));
}
