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

#include "../formats.h"

/* In the order of t_format. */
static const t_format_row	g_formats[] = {
{"png", looks_like_png, read_picture},
{"pbm", looks_like_netpbm, read_picture},
{"maz", looks_like_maz, read_maz},
{"movingai", looks_like_movingai, read_movingai},
{"num", looks_like_num, read_num},
{"hex", looks_like_hex, read_hex},
{"chmaze", looks_like_chmaze, NULL},
{"lines", looks_like_lines, read_lines},
{"digits", looks_like_digits, read_matrix},
{"blocks", looks_like_blocks, read_matrix},
{"map", looks_like_map, NULL}
};

const t_format_row	*format_row(t_format format)
{
	return (g_formats + format);
}

t_format	maze_format_named(t_slice name)
{
	int	format;

	format = 0;
	while (format < FORMAT_UNKNOWN && !ft_is(name, g_formats[format].name))
		format++;
	return ((t_format)format);
}
