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
			|| ft_is(line, "##ant") || ft_is(line, "##goal")
			|| ft_starts(line, "start_hub:") || ft_starts(line, "connection:"))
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
	return (!is_made_of(line, "+-") && is_made_of(line, "+-0123456789"));
}

/* A name that is no number, and two numbers. */
bool	has_room_line(t_slice text)
{
	int64_t	numbers[2];
	t_slice	line;

	while (text.size > 0)
	{
		line = next_full_line(&text);
		if (ft_span(ft_first_field(&line), "+-.0123456789#") == 0
			&& line_numbers(line, " \t", numbers, 2) == 2)
			return (true);
	}
	return (false);
}
