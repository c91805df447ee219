/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   char_grid_read.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* Tabs separate cells too, where one stands between two in the first row. */
t_separator	separator_of(t_slice sample, bool is_digits)
{
	t_slice	rest;
	t_slice	first;

	rest = sample;
	first = next_full_line(&rest);
	if (is_list(sample))
		return (SEPARATOR_LIST);
	if (ft_contains(first, ",") || ft_contains(first, ";"))
		return (SEPARATOR_COMMAS);
	if (is_digits)
		return (SEPARATOR_BLANKS);
	if (ft_contains(first, "\t"))
		return (SEPARATOR_COMMAS);
	return (SEPARATOR_NONE);
}

/* A comma may end the row. An empty field is a blank. */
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

static void	split_by_blanks(t_char_grid *grid, t_slice line)
{
	while (line.size > 0)
	{
		if (!ft_is_blank(*line.data))
			ft_bytes_add(&grid->io->pool, &grid->row, ft_take(line, 1));
		line = ft_drop(line, 1);
	}
}

static bool	split_line(t_char_grid *grid, t_slice line)
{
	while (line.size > 0 && ft_is_blank(line.data[line.size - 1]))
		line.size--;
	if (line.size == 0)
		return (true);
	if (grid->separator == SEPARATOR_NONE)
		return (char_grid_add_row(grid, line));
	if (grid->separator == SEPARATOR_LIST)
		return (split_list(grid, line));
	grid->row.size = 0;
	if (grid->separator == SEPARATOR_BLANKS)
		split_by_blanks(grid, line);
	else if (!split_by_commas(grid, line))
		return (false);
	return (char_grid_add_row(grid, ft_slice(grid->row.data, grid->row.size)));
}

bool	char_grid_read(t_char_grid *grid)
{
	const int64_t	head_lines = grid->io->in.line;
	t_io			*io;
	t_slice			line;

	io = grid->io;
	while (maze_next_line(io, &line))
	{
		if (!split_line(grid, symbols_of_line(grid, line)))
			return (false);
		if (io->in.taken > 16 * (int64_t)(FT_LINE_LIMIT + grid->text.size))
			return (ft_refuse_at(io, io->in.line,
					"the text goes on for too long without any cells"));
	}
	if (grid->separator == SEPARATOR_LIST && grid->row.size > 0)
		ft_refuse_at(io, io->in.line, "the list's last row is not closed");
	if (grid->rows == 0 && head_lines > 0)
		ft_refuse_at(io, head_lines, "no rows follow the maze's size");
	else if (grid->rows == 0)
		ft_refuse_at(io, 1, "no maze: the input is empty");
	return (io->error.size == 0);
}
