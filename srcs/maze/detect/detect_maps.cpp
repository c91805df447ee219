/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_maps.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* No drawing has such a line. */
bool	has_map_command(t_slice text)
{
	t_slice	line;

	while (text.size > 0)
	{
		line = next_full_line(&text);
		if (ft_is(line, "##start") || ft_is(line, "##end")
			|| ft_is(line, "##ant") || ft_is(line, "##goal"))
			return (true);
	}
	return (false);
}

/* After its comments, a map goes on to one number. */
bool	looks_like_map(const t_sample *sample)
{
	t_slice	text;
	t_slice	line;

	text = sample->text;
	line = next_full_line(&text);
	if (!ft_starts(line, "#"))
		return (ft_span(line, "+") < line.size && ft_span(line, "+0123456789")
			== line.size);
	while (ft_starts(line, "#"))
		line = next_full_line(&text);
	return (ft_span(line, "+-0123456789") > 0);
}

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
** Three numbers, unless they are a row of digits. A 2 or a 3 in that row is a
** mark if the other one comes later, in rows of the same width.
*/
bool	looks_like_chmaze(const t_sample *sample)
{
	t_slice	rest;
	int64_t	size[3];
	int64_t	largest;

	rest = sample->text;
	if (line_numbers(next_full_line(&rest), " \t+", size, 3) != 3)
		return (false);
	largest = ft_max(size[0], ft_max(size[1], size[2]));
	if (largest == 2 || largest == 3)
		return (!occurs_once(sample->text, '2') || !occurs_once(sample->text,
				'3') || ft_span(rest, "01 \t\n") == rest.size
			|| !has_rows_of_three(rest));
	return (largest > 3);
}
