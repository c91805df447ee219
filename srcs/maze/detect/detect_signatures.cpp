/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_signatures.cpp                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Formats whose first bytes or first word name them. */

bool	looks_like_png(const t_sample *sample)
{
	return (ft_starts(sample->raw, "\x89PNG"));
}

bool	looks_like_netpbm(const t_sample *sample)
{
	t_slice	text;
	t_slice	line;

	text = sample->text;
	line = next_full_line(&text);
	return (ft_starts(line, "P") && ft_span(ft_drop(line, 1), "123456") > 0);
}

t_slice	without_comment(t_slice line)
{
	return (ft_trim(ft_take(line, ft_find(line, '#'))));
}

bool	begins_scenario(t_slice line)
{
	return (ft_is(ft_first_field(&line), "version") && line.size > 0);
}

bool	looks_like_movingai(const t_sample *sample)
{
	t_slice	text;
	t_slice	line;

	text = sample->text;
	line = next_full_line(&text);
	return (begins_scenario(line) || (ft_is(ft_first_field(&line), "type")
			&& line.size > 0 && !ft_contains(line, "=")));
}
