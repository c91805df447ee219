/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   split_line.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:15:05 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:15:05 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* A separator may end the row. An empty field is a blank. */
static bool	split_by_commas(t_char_grid *grid, t_slice line)
{
	size_t	size;

	while (line.size > 0)
	{
		size = 0;
		while (size < line.size && line.data[size] != ','
			&& line.data[size] != ';' && (line.data[size] != '\t'
				|| grid->is_even))
			size++;
		if (!add_field(grid, ft_trim(ft_take(line, size))))
			return (false);
		line = ft_drop(line, size + 1);
	}
	return (true);
}

static bool	split_by_blanks(t_char_grid *grid, t_slice line)
{
	t_slice	field;

	line = ft_trim(line);
	while (line.size > 0)
	{
		field = ft_first_field(&line);
		if (grid->separator == SEPARATOR_BLANKS)
			ft_bytes_add(&grid->io->pool, &grid->row, field);
		else if (!add_field(grid, field))
			return (false);
	}
	return (true);
}

/* A spreadsheet's empty row is nothing but separators. */
bool	split_line(t_char_grid *grid, t_slice line)
{
	while (line.size > 0 && ft_is_blank(line.data[line.size - 1]))
		line.size--;
	if (line.size == 0 || (grid->separator == SEPARATOR_COMMAS
			&& grid->is_even && ft_span(line, ",; \t") == line.size))
		return (true);
	if (grid->separator <= SEPARATOR_PITCH)
		return (char_grid_add_row(grid, line));
	if (grid->separator == SEPARATOR_LIST)
		return (split_list(grid, line));
	grid->row.size = 0;
	if (grid->separator == SEPARATOR_COMMAS && !split_by_commas(grid, line))
		return (false);
	if (grid->separator != SEPARATOR_COMMAS && !split_by_blanks(grid, line))
		return (false);
	while (grid->is_even && grid->row.size > 1
		&& grid->row.data[grid->row.size - 1] == ' '
		&& (grid->width == 0 || grid->row.size > grid->width))
		grid->row.size--;
	return (char_grid_add_row(grid, ft_slice(grid->row.data, grid->row.size)));
}
