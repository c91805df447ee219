/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   numbering.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* A table may number its columns and its rows. `0 1 2 3` could be cells. */
#define LEAST_NUMBERED 5
#define AFTER_NUMBER " \t,;:"

/* Takes the number that begins the text; -1 if there is none. */
static int64_t	take_number(t_slice *text)
{
	int64_t	number;

	*text = ft_drop(*text, ft_span(*text, " "));
	if (ft_parse_number(ft_take(*text, ft_count_digits(*text)), &number)
		!= FT_NUMBER_OK)
		return (-1);
	*text = ft_drop(*text, ft_count_digits(*text));
	return (number);
}

/* Whether the line counts up from 0 or from 1. */
bool	is_ruler(t_slice line)
{
	int64_t	first;
	int64_t	count;

	line = ft_drop(line, ft_span(line, AFTER_NUMBER));
	first = ft_starts(line, "1");
	count = 0;
	while (line.size > 0)
	{
		if (take_number(&line) != first + count++)
			return (false);
		line = ft_drop(line, ft_span(line, AFTER_NUMBER));
	}
	return (count >= LEAST_NUMBERED);
}

/* Whether the row begins with that number. If so, notes the room it takes. */
static bool	is_numbered(t_row_numbers *numbers, t_slice row, int64_t number)
{
	t_slice	rest;
	int64_t	gap;

	rest = row;
	if (take_number(&rest) != number || ft_span(rest, AFTER_NUMBER) == 0)
		return (false);
	gap = (int64_t)ft_span(rest, AFTER_NUMBER);
	if (ft_starts(ft_drop(rest, gap), "| "))
		gap += 1 + (int64_t)ft_span(ft_drop(rest, gap + 1), " ");
	numbers->gap = ft_min(numbers->gap, gap);
	numbers->width = ft_min(numbers->width, row.size - rest.size + gap);
	return (true);
}

/*
** Whether the first rows count up from 0 or from 1. The numbers `are_present`
** only if all rows do.
*/
bool	find_row_numbers(t_row_numbers *numbers, t_slice rows)
{
	const int64_t	first = ft_starts(ft_drop(rows, ft_span(rows, " \n")), "1");
	t_slice			row;
	int64_t			count;

	numbers->are_present = false;
	numbers->width = INT32_MAX;
	numbers->gap = INT32_MAX;
	count = 0;
	while (rows.size > 0)
	{
		row = ft_next_line(&rows);
		if (is_made_of(row, AFTER_NUMBER))
			continue ;
		if (!is_numbered(numbers, row, first + count))
			return (count >= LEAST_NUMBERED);
		count++;
	}
	numbers->are_present = count >= LEAST_NUMBERED;
	return (numbers->are_present);
}

/* How much of the row is its number, and what parts that from the cells. */
size_t	row_number_size(const t_row_numbers *numbers, t_slice row)
{
	t_slice	rest;

	rest = row;
	if (!numbers->are_present || take_number(&rest) < 0)
		return (0);
	return (ft_max(numbers->width, row.size - rest.size + numbers->gap));
}
