/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines_posts.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text.h"

#define WIDEST_CELL 15

static bool	has_posts(const t_maze *maze, t_slice row)
{
	char	plain;

	while (row.size-- > 0)
	{
		plain = maze->symbols[(uint8_t)row.data[row.size]].plain;
		if (plain == '+' || plain == 'o' || plain == '-')
			return (true);
	}
	return (false);
}

/* Where the top row has ASCII posts, they give the cells' width. */
static bool	measure(t_maze *maze, const t_char_grid *grid, bool has_pitch)
{
	t_slice	top;

	top = char_grid_text(grid);
	top = ft_drop(ft_next_line(&top), grid->indent);
	if (!has_pitch)
		maze->pitch = 1;
	while (!has_pitch && maze->pitch < (int64_t)top.size && !ft_span(ft_slice(
				&grid->symbols[symbol_at(top, maze->pitch)].plain, 1), "+o"))
		maze->pitch++;
	if (maze->pitch < 2 || maze->pitch > WIDEST_CELL + 1
		|| !has_posts(maze, top)
		|| (!has_pitch && maze->pitch == (int64_t)top.size))
		return (ft_refuse_at(grid->io, grid->first_line, "the top row has no "
				"posts with cells 1 to %d characters wide between them",
				WIDEST_CELL));
	maze->width = ((int64_t)(grid->width - grid->indent) + maze->pitch - 2)
		/ maze->pitch;
	return (true);
}

/* Pads the row into the drawing, and reads its walls and marks. */
static bool	add_drawn_row(t_drawn_row *row, t_slice line)
{
	const bool	is_posts = has_posts(row->maze, line);
	t_maze		*maze;
	uint8_t		*padded;
	int64_t		at;

	maze = row->maze;
	if (is_posts == row->index % 2 && (is_posts || !row->is_boxed))
		return (ft_refuse_at(row->io, row->line,
				"rows of posts and rows of cells must take turns"));
	at = maze->width * maze->pitch + 1;
	padded = (uint8_t *)ft_bytes_extend(&row->io->pool, &maze->drawing, at);
	while (at-- > 0)
	{
		padded[at] = symbol_at(line, at);
		row->text[at] = maze->symbols[padded[at]].plain;
	}
	if (row->index == 0 || (row->index % 2 == 0 && !row->is_last))
		maze_add_row(maze, &row->io->pool);
	if (!trace_row(row))
		return (false);
	row->index++;
	return (true);
}

/* An empty line is a row where one without walls is due, and else nothing. */
static bool	add_drawn_rows(t_drawn_row *row, const t_char_grid *grid)
{
	t_slice	text;
	t_slice	line;
	bool	after_empty;

	text = char_grid_text(grid);
	after_empty = false;
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), grid->indent);
		if (after_empty && row->index % 2 && has_posts(row->maze, line))
			warn_of_empty_line(grid, row->line - 1);
		if (after_empty && line.size > 0
			&& row->index % 2 == has_posts(row->maze, line))
			add_drawn_row(row, ft_take(line, 0));
		after_empty = line.size == 0;
		row->is_last = text.size == 0;
		if (!after_empty && !add_drawn_row(row, line))
			return (false);
		row->line++;
	}
	if (row->index < 3 || row->index % 2 == 0)
		return (ft_refuse_at(row->io, row->line - 1,
				"the maze ends before its last row of posts"));
	return (true);
}

/* Rows of posts and of cells, in turn. Without posts it is read like boxes. */
bool	read_posts(t_char_grid *grid, t_maze *maze, bool is_boxed)
{
	t_drawn_row	row;

	maze->symbols = grid->symbols;
	is_boxed |= ft_span(ft_drop(char_grid_text(grid), grid->indent), "+o") == 0;
	if (!measure(maze, grid, is_boxed))
		return (false);
	ft_zero(&row, sizeof(row));
	row.io = grid->io;
	row.maze = maze;
	row.text = (char *)ft_alloc(&grid->io->pool, maze->width + 1, maze->pitch);
	row.line = grid->first_line;
	row.is_boxed = is_boxed;
	return (add_drawn_rows(&row, grid));
}
