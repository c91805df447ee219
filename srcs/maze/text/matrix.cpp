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

#include "text.h"

/* In the order of t_separator. */
static const char *const	g_separator_notes[] = {"", "",
	", parted by commas or tabs", ", in a list"};

/* `blocks` and `digits`: a symbol a cell. */
bool	read_matrix(const t_reading *reading)
{
	const bool	is_digits = reading->request->format == FORMAT_DIGITS;
	t_size_line	size;
	t_char_grid	grid;
	bool		has_corner_ends;

	if (!size_line_read(&size, reading->io, is_digits))
		return (false);
	char_grid_open(&grid, reading->io, separator_of(maze_sample(reading->io),
			is_digits));
	grid.is_even = is_digits;
	grid.width = size.has_ends * size.numbers[0];
	if (!char_grid_read(&grid))
		return (false);
	ft_print(&reading->maze->reading, "%s", g_separator_notes[grid.separator]);
	if (grid.separator == SEPARATOR_NONE)
		settle_spacing(&grid, reading);
	if (!legend_decide(&grid, reading))
		return (false);
	has_corner_ends = is_dante(&grid) && (grid.symbols + '*')->cell;
	blocks_to_cells(&grid, reading);
	return (size_line_apply(&size, reading) && (!has_corner_ends
			|| ends_from_file(reading, place_at(0, 0), place_at(
					reading->maze->width - 1, reading->maze->height - 1))));
}
