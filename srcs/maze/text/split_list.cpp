/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   split_list.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/*
** A row is the innermost brackets, or a longer text in quotes. A program has
** those round its maze too, so the maze is the first run of rows that is large
** enough: rows of one list, or rows of one length that stand each on its own.
** One item alone, such as an index, ends no run.
*/
#define LEAST_SIDE 3

static bool	add_row(t_char_grid *grid, t_slice row, int depth)
{
	t_list	*list;

	list = &grid->list;
	grid->row.size = 0;
	if (depth == list->row_depth && (!list->is_parted
			|| (row.size == grid->width && list->partings + 1 == grid->rows)))
		list->partings += list->is_parted;
	else if ((row.size == 1 && grid->width > 1) || (grid->rows > 1
			&& (ft_min(grid->rows, grid->width) >= LEAST_SIDE
				|| (depth <= list->row_depth && row.size <= grid->width))))
	{
		if (row.size == grid->width && depth == list->row_depth)
			warn_of_more_rows(grid);
		return (true);
	}
	else
	{
		grid->text.size = 0;
		grid->width = 0;
		grid->rows = 0;
		list->partings = 0;
	}
	list->row_depth = depth;
	list->is_parted = false;
	return (char_grid_add_row(grid, row));
}

/* A key, or a word in the outermost brackets, shows that they hold no cells. */
static bool	add_item(t_char_grid *grid, t_slice *line)
{
	const t_slice	item = list_item(line);
	const bool		is_key = line->size > 0 && *line->data == ':';
	t_list			*list;

	list = &grid->list;
	if (item.size > 3 && grid->row.size == 0 && is_among(*item.data, "\"'")
		&& item.data[item.size - 1] == *item.data && !is_key
		&& !(grid->is_even && has_word(item)))
	{
		list->is_open = false;
		return (add_row(grid, ft_slice(item.data + 1, item.size - 2),
				list->depth + 1));
	}
	list->has_cell = true;
	if (list->is_open && !is_key && !(list->depth == 1 && has_word(item)))
		return (add_field(grid, item));
	if (ft_starts(item, "#") || ft_starts(item, "//"))
		line->size = 0;
	else
		list->is_parted = true;
	list->is_open = false;
	grid->row.size = 0;
	return (true);
}

/* In flat brackets, a semicolon or a line's end ends a row too. */
static bool	add_punctuation(t_char_grid *grid, char byte)
{
	const bool	closes = is_among(byte, CLOSERS);
	t_list		*list;

	list = &grid->list;
	if (grid->row.size > 0 && (closes || (byte == ';' && list->is_flat))
		&& !add_row(grid, ft_slice(grid->row.data, grid->row.size),
			list->depth))
		return (false);
	if (closes)
	{
		list->is_parted |= !list->is_open;
		list->is_open = false;
		list->depth -= list->depth > 0;
	}
	if (is_among(byte, OPENERS))
	{
		grid->row.size = 0;
		list->is_open = true;
		list->has_cell = false;
		list->is_flat = list->depth++ == 0 || byte == '(';
	}
	return (true);
}

/* Nothing between two commas is a blank cell, as Java prints one. */
bool	split_list(t_char_grid *grid, t_slice line)
{
	bool	is_valid;

	is_valid = true;
	while (is_valid && line.size > 0)
	{
		if (!is_list_delimiter(*line.data))
		{
			is_valid = add_item(grid, &line);
			continue ;
		}
		if (*line.data == ',' && grid->list.is_open && !grid->list.has_cell)
			is_valid = add_field(grid, ft_string(""));
		if (*line.data == ',')
			grid->list.has_cell = false;
		else if (*line.data != ' ')
			is_valid = add_punctuation(grid, *line.data);
		line = ft_drop(line, 1);
	}
	return (is_valid && add_punctuation(grid, ';'));
}
