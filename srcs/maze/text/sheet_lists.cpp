/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet_lists.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

#define OPENERS "[{("
#define CLOSERS "]})"

static bool	is_among(char byte, const char *bytes)
{
	while (*bytes && *bytes != byte)
		bytes++;
	return (*bytes != '\0');
}

/* One cell, maybe in quotes or, as NumPy prints it, with a `.` or `.0`. */
bool	add_field(t_sheet *sheet, t_slice field)
{
	if (field.size >= 2 && is_among(*field.data, "\"'")
		&& field.data[field.size - 1] == *field.data)
		field = ft_slice(field.data + 1, field.size - 2);
	if (ft_count_digits(field) == 1 && (ft_is(ft_drop(field, 1), ".")
			|| ft_is(ft_drop(field, 1), ".0")))
		field.size = 1;
	if (field.size == 0)
		field = ft_string(" ");
	if (field.size > 1)
		return (ft_refuse_at(sheet->io, sheet->io->in.line,
				"cell %l of the row has %l characters, and a cell is one",
				(int64_t)sheet->row.size + 1, (int64_t)field.size));
	ft_bytes_add(&sheet->io->pool, &sheet->row, field);
	return (maze_fits(sheet->io, (int64_t)sheet->row.size, sheet->rows + 1));
}

/* Takes a text in quotes, or else all up to a blank, a comma or a bracket. */
static t_slice	take_item(t_slice *line)
{
	t_slice	item;
	size_t	size;

	size = 1;
	if (is_among(*line->data, "\"'"))
		size = 2 + ft_find(ft_drop(*line, 1), *line->data);
	else
	{
		while (size < line->size && !is_among(line->data[size],
				" \t,;" OPENERS CLOSERS))
			size++;
	}
	item = ft_take(*line, size);
	*line = ft_drop(*line, size);
	return (item);
}

/* A longer text in quotes is a whole row. */
static bool	add_item(t_sheet *sheet, t_slice item)
{
	if (item.size > 3 && sheet->row.size == 0 && is_among(*item.data, "\"'"))
		return (sheet_add_row(sheet, ft_slice(item.data + 1, item.size - 2)));
	return (add_field(sheet, item));
}

/* A closing bracket ends a row, wherever the lines end. */
bool	part_list(t_sheet *sheet, t_slice line)
{
	bool	is_valid;

	if (sheet->rows == 0 && sheet->row.size == 0)
		line = after_list_name(line);
	is_valid = true;
	while (is_valid && line.size > 0)
	{
		if (is_among(*line.data, CLOSERS) && sheet->row.size > 0)
		{
			is_valid = sheet_add_row(sheet, ft_slice(sheet->row.data,
						sheet->row.size));
			sheet->row.size = 0;
		}
		if (is_among(*line.data, " \t,;" OPENERS CLOSERS))
			line = ft_drop(line, 1);
		else
			is_valid = add_item(sheet, take_item(&line));
	}
	return (is_valid);
}
