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

t_slice	top_row(const t_sample *sample)
{
	t_slice	rest;
	t_slice	row;

	rest = sample->rows;
	row = ft_next_line(&rest);
	while (rest.size > 0 && ft_trim(row).size == 0)
		row = ft_next_line(&rest);
	return (ft_trim(ft_drop(row, row_number_size(&sample->row_numbers, row))));
}

static int64_t	line_number(const t_sample *sample, t_slice line)
{
	t_slice	above;
	int64_t	number;

	above = ft_take(sample->text, line.data - sample->text.data);
	number = 1;
	while (above.size > 0)
	{
		ft_next_line(&above);
		number++;
	}
	return (number);
}

t_slice	head_parse(t_numbers *head, const t_sample *sample, int lines)
{
	t_slice	text;
	t_slice	rest;
	t_slice	line;

	ft_zero(head, sizeof(*head));
	text = after_banner(sample->text);
	rest = text;
	while (rest.size > 0)
	{
		line = ft_next_line(&rest);
		if (ft_trim(line).size == 0)
			continue ;
		if (is_surely_row(sample, text))
			break ;
		if (head->lines < lines && numbers_add(head, line))
			head->line = line_number(sample, line);
		else if (!is_note(&sample->alphabet, line))
			break ;
		rest = after_banner(rest);
		text = rest;
	}
	return (text);
}
