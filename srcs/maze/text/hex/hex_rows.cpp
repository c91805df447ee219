/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex_rows.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../formats.h"

bool	is_hex_row(t_slice line)
{
	return (line.size > 0 && ft_span(line, "0123456789abcdefABCDEF")
		== line.size);
}

/* Whether the first empty line has `x,y` under it. */
static bool	has_entry(t_slice text)
{
	int64_t	numbers[2];
	t_slice	line;

	line = ft_next_line(&text);
	while (ft_trim(line).size > 0)
		line = ft_next_line(&text);
	line = next_full_line(&text);
	line = ft_take(line, ft_find(line, '#'));
	return (ft_contains(line, ",") && line_numbers(line, " ,()", numbers, 2)
		== 2);
}

/*
** Rows of equal length with a digit that a matrix of 0 and 1 has not; or one
** such row, then any more, and then the ends.
*/
bool	looks_like_hex(const t_sample *sample)
{
	t_slice	text;
	t_slice	first;
	t_slice	second;
	int64_t	numbers[2];

	text = sample->text;
	first = next_full_line(&text);
	first = ft_trim(ft_take(first, ft_find(first, '#')));
	if (!is_hex_row(first))
		return (false);
	if (has_entry(text))
		return (true);
	if (ft_starts(text, "\n") && first.size > 1 && ft_span(first, "0123456789")
		< first.size)
		return (line_numbers(next_full_line(&text), " ,()", numbers, 2) == 2);
	second = next_full_line(&text);
	second = ft_trim(ft_take(second, ft_find(second, '#')));
	return (is_hex_row(second) && second.size == first.size
		&& ft_span(sample->text, "0123ABEFabefSGsg \t\n") < sample->text.size
		&& (ft_span(first, "01") < first.size || ft_span(second, "01")
			< second.size));
}

bool	hex_is_next(t_io *io)
{
	t_sample	sample;

	ft_zero(&sample, sizeof(sample));
	sample.text = ft_take(ft_peek(&io->in, FT_BUFFER_SIZE / 2), FT_BUFFER_SIZE
			/ 2);
	return (looks_like_hex(&sample));
}
