/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_hex.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

bool	is_hex_row(t_slice line)
{
	return (line.size > 0 && ft_span(line, "0123456789abcdefABCDEF")
		== line.size);
}

/*
** Whether two numbers, the entry's x and y, follow the first empty line. Only
** with a comma between them may they have a comment.
*/
static bool	has_entry(t_slice text, bool needs_comma)
{
	int64_t	numbers[2];
	t_slice	line;

	line = ft_next_line(&text);
	while (ft_trim(line).size > 0)
		line = ft_next_line(&text);
	line = next_full_line(&text);
	if (ft_find(line, ',') < ft_find(line, '#'))
		line = ft_take(line, ft_find(line, '#'));
	else if (needs_comma)
		return (false);
	return (line_numbers(line, " ,()", numbers, 2) == 2);
}

/* A title is any lines that are no rows, if the entry follows the rows. */
t_slice	after_hex_title(t_slice text)
{
	t_slice	rows;
	t_slice	rest;

	rows = text;
	rest = text;
	while (rest.size > 0 && !is_hex_row(without_comment(next_full_line(&rest))))
		rows = rest;
	if (has_entry(rest, true))
		return (rows);
	return (text);
}

/*
** A hex file is rows of hex digits, an empty line, and the entry as `x,y`.
** Rows such as `0110` or `1E01` would suit a grid of digits too, so the first
** row alone does not tell. One of two things must bear it out:
**
** - The entry. After a lone row with a letter, as `D57`, `x y` will do.
** - A second row of the same length, a corner that has its walls, and a digit
**   that is no wall, floor or mark in a grid.
*/
bool	looks_like_hex(const t_sample *sample)
{
	t_slice	text;
	t_slice	first;
	t_slice	second;
	bool	is_lone;

	text = after_hex_title(sample->text);
	first = without_comment(next_full_line(&text));
	if (!is_hex_row(first))
		return (false);
	is_lone = ft_starts(text, "\n") && first.size > 1
		&& ft_count_digits(first) < first.size;
	if (has_entry(text, !is_lone))
		return (true);
	second = without_comment(next_full_line(&text));
	return (!is_lone && is_hex_row(second) && second.size == first.size
		&& first.size > 1 && ft_span(first, "01") == 0
		&& ft_span(sample->text, "0123ABEFabefSGsg \t\n") < sample->text.size
		&& (first.size > 2 || !ft_equal(first, second)));
}

bool	hex_is_next(t_io *io)
{
	t_sample	sample;

	ft_zero(&sample, sizeof(sample));
	sample.text = ft_take(ft_peek(&io->in, FT_BUFFER_SIZE / 2), FT_BUFFER_SIZE
			/ 2);
	return (looks_like_hex(&sample));
}
