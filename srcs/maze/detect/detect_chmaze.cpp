/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_chmaze.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:10:50 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:10:50 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

static bool	occurs_once(t_slice text, char byte)
{
	const t_slice	after = ft_drop(text, ft_find(text, byte) + 1);

	return (ft_find(text, byte) < text.size && ft_find(after, byte)
		== after.size);
}

static bool	has_rows_of_three(t_slice text)
{
	int64_t	numbers[3];
	t_slice	line;

	line = next_full_line(&text);
	while (line_numbers(line, " \t", numbers, 3) == 3)
		line = next_full_line(&text);
	return (line.size == 0);
}

/*
** Three numbers, unless they are the size of a drawing, or a row of digits. A 2
** or a 3 in that row is a mark if the other comes later, in rows as wide.
*/
bool	looks_like_chmaze(const t_sample *sample)
{
	t_slice	rest;
	int64_t	size[3];
	int64_t	largest;

	rest = sample->text;
	if (line_numbers(next_full_line(&rest), " \t+", size, 3) != 3)
		return (false);
	if (ft_span(ft_drop(rest, ft_span(rest, " \t\n")), "#.*XS") > 0)
		return (false);
	largest = ft_max(size[0], ft_max(size[1], size[2]));
	if (largest == 2 || largest == 3)
		return (!occurs_once(sample->text, '2') || !occurs_once(sample->text,
				'3') || ft_span(rest, "01 \t\n") == rest.size
			|| !has_rows_of_three(rest));
	return (largest > 3);
}
