/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_numbers.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

static t_slice	next_full_line(t_slice *sample)
{
	*sample = ft_drop(*sample, ft_span(*sample, " \t\n"));
	return (ft_trim(ft_next_line(sample)));
}

static size_t	count_fields(t_slice line)
{
	size_t	count;

	count = 0;
	while (ft_first_field(&line).size > 0)
		count++;
	return (count);
}

/* Whether each field is one digit, 0 or 1. */
static bool	is_spaced_row(t_slice line)
{
	t_slice	field;

	field = ft_first_field(&line);
	while (ft_is(field, "0") || ft_is(field, "1"))
		field = ft_first_field(&line);
	return (field.size == 0);
}

/*
** A first line of numbers is an ant count, a row of digits, a digits header or
** a CHMAZE header. `1 1 1` over a shorter line could be either of two.
*/
t_format	format_of_numbers(t_slice sample)
{
	const t_slice	first = next_full_line(&sample);
	const t_slice	second = next_full_line(&sample);
	const size_t	fields = count_fields(first);

	if (fields == 1 && ft_span(first, "01") == first.size
		&& ft_span(second, "01") == second.size)
		return (FORMAT_DIGITS);
	if (fields == 1 && ft_span(first, "+0123456789") == first.size)
		return (FORMAT_MAP);
	if (fields == 3 && !is_spaced_row(first))
		return (FORMAT_CHMAZE);
	if (fields == 3 && ft_find(first, '0') == first.size
		&& count_fields(second) == 1)
		return (FORMAT_UNKNOWN);
	if (fields == 2 || is_spaced_row(first))
		return (FORMAT_DIGITS);
	return (FORMAT_UNKNOWN);
}
