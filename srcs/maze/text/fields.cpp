/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fields.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* `1.`, `1.0` and NumPy's `1.000000e+00` are all 1. Others stay as they are. */
static t_slice	as_whole_number(t_slice field, char *digits)
{
	const size_t	point = ft_find(field, '.');
	const t_slice	fraction = ft_drop(ft_take(field, ft_find(field, 'e')),
			point + 1);
	int64_t			exponent;

	exponent = 0;
	if (point == field.size || ft_count_digits(ft_drop(field, point - 1)) == 0
		|| point > LONGEST_SYMBOL / 2 || (ft_contains(field, "e")
			&& ft_parse_number(ft_drop(field, ft_find(field, 'e') + 1),
				&exponent) != FT_NUMBER_OK)
		|| exponent < 0 || exponent > ft_min(fraction.size, LONGEST_SYMBOL / 2)
		|| ft_span(ft_drop(fraction, exponent), "0") + exponent < fraction.size)
		return (field);
	ft_copy(digits, field.data, point);
	ft_copy(digits + point, fraction.data, exponent);
	return (ft_slice(digits, point + exponent));
}

/* One cell, maybe in quotes. It is one symbol, or a number or a word. */
bool	add_field(t_char_grid *grid, t_slice field)
{
	char	digits[LONGEST_SYMBOL];
	char	symbol;

	if (field.size >= 2 && ft_span(field, "\"'") > 0
		&& field.data[field.size - 1] == *field.data)
		field = ft_slice(field.data + 1, field.size - 2);
	if (field.size > 1)
		field = as_whole_number(field, digits);
	if (field.size > LONGEST_SYMBOL)
		return (ft_refuse_at(grid->io, grid->io->in.line, "cell %l of the row "
				"has %l characters", (int64_t)grid->row.size + 1,
				(int64_t)field.size));
	symbol = ' ';
	if (field.size == 1)
		symbol = *field.data;
	else if (field.size > 1)
		symbol = (char)symbol_named(grid, field);
	if (grid->symbols[(uint8_t)symbol].line == 0)
		grid->symbols[(uint8_t)symbol].line = grid->io->in.line;
	*(char *)ft_bytes_extend(&grid->io->pool, &grid->row, 1) = symbol;
	return (maze_fits(grid->io, (int64_t)grid->row.size, grid->rows + 1));
}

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
