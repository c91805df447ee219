/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   matrix.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

/* In the order of t_parting. */
static const char *const	g_partings[] = {"", "",
	", parted by commas or tabs", ", in a list"};

/* `blocks` and `digits`: a symbol a cell. */
bool	read_matrix(const t_reading *reading)
{
	const bool	is_digits = reading->request->format == FORMAT_DIGITS;
	t_size_line	size;
	t_sheet		sheet;
	bool		has_corner_ends;

	if (!size_line_read(&size, reading->io, is_digits))
		return (false);
	sheet_open(&sheet, reading->io, parting_of(maze_sample(reading->io),
			is_digits));
	sheet.is_even = is_digits;
	sheet.width = size.has_ends * size.numbers[0];
	if (!sheet_read(&sheet))
		return (false);
	ft_print(&reading->maze->reading, "%s", g_partings[sheet.parting]);
	if (sheet.parting == PARTED_BY_NOTHING)
		settle_spacing(&sheet, reading);
	if (!legend_decide(&sheet, reading))
		return (false);
	has_corner_ends = is_dante(&sheet) && (sheet.symbols + '*')->cell;
	blocks_to_cells(&sheet, reading);
	return (size_line_apply(&size, reading) && (!has_corner_ends
			|| dante_mark_corners(reading)));
}
