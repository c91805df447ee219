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

#include "../sheet.h"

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

/*
** In ASCII the top row gives the cells' width. The widest gives their number.
*/
static bool	measure(t_maze *maze, const t_sheet *sheet, bool is_boxed)
{
	t_slice	top;

	top = sheet_text(sheet);
	top = ft_drop(ft_next_line(&top), sheet->indent);
	if (!is_boxed)
		maze->pitch = 1 + (int64_t)ft_span(ft_drop(top, 1), "- SEGFABsegfab");
	if (maze->pitch < 2 || maze->pitch > WIDEST_CELL + 1 || (!is_boxed
			&& (ft_span(top, "+o") != 1 || ft_span(ft_drop(top, maze->pitch),
					"+o") == 0)))
		return (ft_refuse_at(sheet->io, sheet->first_line, "the top row has no "
				"posts with cells 1 to %d characters wide between them",
				WIDEST_CELL));
	maze->width = ((int64_t)(sheet->width - sheet->indent) + maze->pitch - 2)
		/ maze->pitch;
	return (true);
}

/* Pads the row into the drawing, and reads its walls and marks. */
static bool	add_stroke(t_stroke *stroke, t_slice line)
{
	const bool	is_posts = has_posts(stroke->maze, line);
	t_maze		*maze;
	uint8_t		*drawn;
	int64_t		at;

	maze = stroke->maze;
	if (is_posts == stroke->row % 2 && (is_posts || !stroke->is_boxed))
		return (ft_refuse_at(stroke->io, stroke->line,
				"rows of posts and rows of cells must take turns"));
	at = maze->width * maze->pitch + 1;
	drawn = (uint8_t *)ft_bytes_extend(&stroke->io->pool, &maze->drawing, at);
	while (at-- > 0)
	{
		drawn[at] = symbol_at(line, at);
		stroke->text[at] = maze->symbols[drawn[at]].plain;
	}
	if (stroke->row == 0 || (stroke->row % 2 == 0 && !stroke->is_last))
		maze_add_row(maze, &stroke->io->pool);
	if (!trace_stroke(stroke))
		return (false);
	stroke->row++;
	return (true);
}

/* An empty line is a row of cells where one is due, and else nothing. */
static bool	add_strokes(t_stroke *stroke, const t_sheet *sheet)
{
	t_slice	text;
	t_slice	line;
	bool	after_empty;

	text = sheet_text(sheet);
	after_empty = false;
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), sheet->indent);
		if (after_empty && stroke->row % 2 && has_posts(stroke->maze, line))
			add_stroke(stroke, ft_take(line, 0));
		after_empty = line.size == 0;
		stroke->is_last = text.size == 0;
		if (!after_empty && !add_stroke(stroke, line))
			return (false);
		stroke->line++;
	}
	if (stroke->row < 3 || stroke->row % 2 == 0)
		return (ft_refuse_at(stroke->io, stroke->line - 1,
				"the maze ends before its last row of posts"));
	return (true);
}

/* Rows of posts and rows of cells, in turn. */
bool	read_posts(t_sheet *sheet, t_maze *maze, bool is_boxed)
{
	t_stroke	stroke;

	if (!measure(maze, sheet, is_boxed))
		return (false);
	maze->symbols = sheet->symbols;
	ft_zero(&stroke, sizeof(stroke));
	stroke.io = sheet->io;
	stroke.maze = maze;
	stroke.text = (char *)ft_alloc(&sheet->io->pool, maze->width + 1,
			maze->pitch);
	stroke.line = sheet->first_line;
	stroke.is_boxed = is_boxed;
	return (add_strokes(&stroke, sheet));
}
