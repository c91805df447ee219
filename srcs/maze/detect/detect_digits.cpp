/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_digits.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:47:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:47:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

#define DIGIT_TEXT "0123SEGFABsegfab \t\n,;[]{}()'\""

/* `1 1 1` over a shorter line could be a row, or a CHMAZE header. */
bool	is_row_or_header(t_slice text)
{
	int64_t	numbers[3];

	if (line_numbers(next_full_line(&text), " \t", numbers, 3) != 3
		|| numbers[0] == 0 || numbers[1] == 0 || numbers[2] == 0)
		return (false);
	return (line_numbers(next_full_line(&text), " \t", numbers, 3) == 1);
}

/* With one kind of digit only, blanks among packed ones are floor. */
static bool	has_blank_floor(t_slice text)
{
	if (!ft_contains(text, "0"))
		return (ft_contains(text, "11") && ft_contains(text, "1 "));
	return (!ft_contains(text, "1") && ft_contains(text, "00")
		&& ft_contains(text, "0 "));
}

static bool	is_made_of(t_slice text, const char *allowed)
{
	return (ft_span(text, allowed) == text.size && (ft_contains(text, "0")
			|| ft_contains(text, "1")));
}

/* A header, which begins with a pair, may have any numbers. */
bool	looks_like_digits(const t_sample *sample)
{
	t_slice	text;
	t_slice	rest;
	int64_t	pair[2];

	text = sample->text;
	if (is_list(text))
	{
		while (ft_contains(text, "=") || ft_contains(text, ":"))
			text = ft_drop(text, 1 + ft_min(ft_find(text, '='), ft_find(text,
							':')));
		return (is_made_of(text, DIGIT_TEXT "."));
	}
	rest = text;
	if (line_numbers(next_full_line(&rest), " \t", pair, 2) == 2
		&& is_made_of(text, DIGIT_TEXT "456789-"))
		return (true);
	rest = after_size_line(text);
	if (ft_span(rest, " \t\n") < rest.size)
		text = rest;
	return (is_made_of(text, DIGIT_TEXT) && !has_blank_floor(text)
		&& !is_row_or_header(sample->text));
}
