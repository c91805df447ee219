/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   format_table.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* In the order of t_format. Whether a grid is of digits, its readings tell. */
static const t_format_row	g_formats[] = {
{"png", looks_like_png},
{"pbm", looks_like_netpbm},
{"maz", looks_like_maz},
{"movingai", looks_like_movingai},
{"num", looks_like_num},
{"hex", looks_like_hex},
{"chmaze", looks_like_chmaze},
{"lines", looks_like_lines},
{"digits", NULL},
{"blocks", looks_like_grid},
{"map", looks_like_map}
};

const char	*format_name(t_format format)
{
	return (g_formats[format].name);
}

t_format	maze_format_named(t_slice name)
{
	int	format;

	format = 0;
	while (format < FORMAT_UNKNOWN && !ft_is(name, g_formats[format].name))
		format++;
	return ((t_format)format);
}

/* A command of a map's settles it; else the first format that recognises it. */
t_format	format_of(const t_sample *sample)
{
	int	format;

	if (has_map_command(sample->text))
		return (FORMAT_MAP);
	format = 0;
	while (format < FORMAT_UNKNOWN && !(g_formats[format].recognises
			&& g_formats[format].recognises(sample)))
		format++;
	return ((t_format)format);
}

t_format	maze_format_of(t_slice text)
{
	t_sample	sample;

	sample.raw = text;
	sample_open(&sample, text);
	return (format_of(&sample));
}
