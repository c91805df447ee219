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

/* A separator may end the row. Between commas, an empty field is a blank. */
static bool	split_at(t_char_grid *grid, t_slice line, const char *delimiters)
{
	size_t	size;

	while (line.size > 0)
	{
		size = 0;
		while (size < line.size && !is_among(line.data[size], delimiters))
			size++;
		if ((size > 0 || grid->separator == SEPARATOR_COMMAS)
			&& !add_field(grid, ft_trim(ft_take(line, size))))
			return (false);
		line = ft_drop(line, size + 1);
	}
	return (true);
}

/* A field is many cells if it is the whole row, or a long run of digits. */
static bool	split_by_blanks(t_char_grid *grid, t_slice line)
{
	t_slice	field;

	line.size -= is_among(line.data[line.size - 1], ",;");
	line = ft_trim(line);
	while (line.size > 0)
	{
		field = ft_first_field(&line);
		if (field.size == 1 || (line.size == 0 && grid->row.size == 0)
			|| (field.size > 3 && ft_count_digits(field) == field.size
				&& is_made_of(field, "0123")))
			ft_bytes_add(&grid->io->pool, &grid->row, field);
		else if (!add_field(grid, field))
			return (false);
	}
	return (true);
}

static bool	split_fields(t_char_grid *grid, t_slice line)
{
	grid->row.size = 0;
	if (grid->separator == SEPARATOR_BLANKS)
		return (split_by_blanks(grid, line));
	if (grid->separator == SEPARATOR_BARS)
		return (split_at(grid, ft_trim(line), BARS));
	if (grid->is_even)
		return (split_at(grid, line, ",;"));
	return (split_at(grid, line, ",;\t"));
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
	if (!split_fields(grid, line))
		return (false);
	if (grid->row.size == 0)
		return (true);
	while (grid->is_even && grid->row.size > 1
		&& grid->row.data[grid->row.size - 1] == ' '
		&& (grid->width == 0 || grid->row.size > grid->width))
		grid->row.size--;
	return (char_grid_add_row(grid, ft_slice(grid->row.data, grid->row.size)));
}
