/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   char_grid_lists.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

#define OPENERS "[{("
#define CLOSERS "]})"

static bool	is_among(char byte, const char *bytes)
{
	while (*bytes && *bytes != byte)
		bytes++;
	return (*bytes != '\0');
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
static bool	add_item(t_char_grid *grid, t_slice item)
{
	if (item.size > 3 && grid->row.size == 0 && is_among(*item.data, "\"'"))
		return (char_grid_add_row(grid,
				ft_slice(item.data + 1, item.size - 2)));
	return (add_field(grid, item));
}

/* A closing bracket ends a row, wherever the lines end. Two end the maze. */
bool	split_list(t_char_grid *grid, t_slice line)
{
	bool	is_valid;

	if (grid->rows == 0 && grid->row.size == 0)
		line = after_list_name(line);
	is_valid = true;
	while (is_valid && line.size > 0)
	{
		if (is_among(*line.data, CLOSERS) && grid->row.size > 0)
		{
			is_valid = char_grid_add_row(grid, ft_slice(grid->row.data,
						grid->row.size));
			grid->row.size = 0;
		}
		if (ft_starts(line, "]]"))
			break ;
		if (is_among(*line.data, " \t,;" OPENERS CLOSERS))
			line = ft_drop(line, 1);
		else
			is_valid = add_item(grid, take_item(&line));
	}
	return (is_valid);
}
