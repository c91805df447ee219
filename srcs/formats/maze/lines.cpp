/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

static bool	has_posts(t_slice line)
{
	return (ft_span(line, "| .SEG") < line.size);
}

/* The top row gives the cells' width, and the widest row their number. */
static bool	measure(t_maze *maze, t_io *io, const t_sheet *sheet)
{
	t_slice	top;

	top = sheet_text(sheet);
	top = ft_drop(ft_next_line(&top), sheet->indent);
	maze->pitch = 1 + (int64_t)ft_span(ft_drop(top, 1), "- SEG");
	if (ft_span(top, "+o") != 1 || maze->pitch > 4
		|| ft_span(ft_drop(top, maze->pitch), "+o") == 0)
		return (ft_refuse_at(io, sheet->first_line, "%q is no row of posts (+ "
				"or o) with cells 1 to 3 characters wide between them", top));
	maze->width = ((int64_t)(sheet->width - sheet->indent) + maze->pitch - 2)
		/ maze->pitch;
	return (true);
}

/* Pads the row into the drawing, and reads its walls and marks. */
static bool	add_stroke(t_stroke *stroke, t_slice line)
{
	const size_t	size = stroke->maze->width * stroke->maze->pitch + 1;
	char			*text;

	if (has_posts(line) == stroke->row % 2)
		return (ft_refuse_at(stroke->io, stroke->line,
				"rows of posts and rows of cells must take turns"));
	text = (char *)ft_bytes_extend(&stroke->io->pool, &stroke->maze->drawing,
			size);
	ft_fill(text, ' ', size);
	ft_copy(text, line.data, line.size);
	stroke->text = text;
	if (stroke->row == 0 || (stroke->row % 2 == 0 && !stroke->is_last))
		maze_add_row(stroke->maze, &stroke->io->pool);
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
		if (after_empty && stroke->row % 2 && has_posts(line))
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

bool	read_lines(t_maze *maze, t_io *io)
{
	t_sheet		sheet;
	t_stroke	stroke;

	if (!sheet_read(&sheet, io, "+o-| .SEG",
			"a post (+ or o), a wall (- or |), a space, S, E or G")
		|| !measure(maze, io, &sheet))
		return (false);
	ft_zero(&stroke, sizeof(stroke));
	stroke.io = io;
	stroke.maze = maze;
	stroke.line = sheet.first_line;
	return (add_strokes(&stroke, &sheet));
}
