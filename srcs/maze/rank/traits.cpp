/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   traits.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:10:50 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:10:50 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* How Unicode's variation selectors begin. They follow some emoji. */
#define VARIATION_SELECTOR "\xef\xb8"

/* Whether it has three characters or more, and no two of them touch. */
static bool	is_sparse(t_slice row)
{
	t_slice	field;
	int		count;

	count = 0;
	while (row.size > 0)
	{
		field = ft_first_field(&row);
		if (take_characters(&field, 1).size > 0 && field.size > 0
			&& !ft_starts(field, VARIATION_SELECTOR))
			return (false);
		count++;
	}
	return (count > 2);
}

/* Whether digits make up a good part of it, and both 0 and 1 do. */
static int	traits_of_digits(t_slice text, const t_maze_request *request)
{
	t_alphabet	digits;
	t_place		counts;

	if (request->is_format_named)
		return ((request->format == FORMAT_DIGITS)
			* (TRAIT_NUMBERS | TRAIT_BINARY));
	ft_zero(&digits, sizeof(digits));
	ft_fill(digits.has + '0', true, 10);
	counts = alphabet_count(&digits, text);
	if (3 * counts.x <= counts.y || ft_contains(text, "#"))
		return (0);
	return (TRAIT_NUMBERS
		| TRAIT_BINARY * (ft_contains(text, "0") && ft_contains(text, "1")));
}

/* A small maze of digits may all pass for a head, so it is looked at whole. */
int	traits_of(const t_ranking *ranking, t_head *head)
{
	const t_maze_request	*request = ranking->reading->request;
	t_slice					rows;
	t_slice					top;
	int						traits;

	rows = head_parse(head, &ranking->alphabet, ranking->sample.text,
			HEAD_LINES);
	if (request->spacing != SPACING_UNKNOWN)
		return (TRAIT_SPARSE * (request->spacing == SPACING_SPACED));
	traits = traits_of_digits(rows, request) | TRAIT_LIST * is_list(rows);
	top = before_note(&ranking->alphabet, ranking->sample.text);
	if (ft_span(top, "0123 \t\n") == top.size)
		traits = traits_of_digits(top, request);
	top = next_full_line(&rows);
	if (ft_contains(top, ",") || ft_contains(top, ";")
		|| (ft_contains(top, "\t") && !(traits & TRAIT_NUMBERS)))
		traits |= TRAIT_COMMAS;
	traits |= TRAIT_SPARSE * is_sparse(top);
	return (traits | TRAIT_FIELDS * (ft_first_field(&top).size && top.size));
}
