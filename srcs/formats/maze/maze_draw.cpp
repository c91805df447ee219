/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_draw.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

/* What to draw in the next cell, counting rooms as maze_to_colony does. */
static char	next_symbol(t_pen *pen, int cell)
{
	if (!(cell & CELL_FLOOR))
		return ('#');
	if (cell & CELL_EXIT)
	{
		pen->symbols += !pen->past_end;
		pen->past_end = true;
		return ('E');
	}
	pen->symbols++;
	if (cell & CELL_START)
		return ('S');
	return (pen->symbols[-1]);
}

/* A row of cells of a `lines` maze. A mark that holds stays as it was drawn. */
static void	fill_cells(t_pen *pen, const t_maze *maze, char *text, int64_t y)
{
	t_slice	inside;
	int64_t	x;
	char	symbol;

	x = 0;
	while (x < maze->width)
	{
		symbol = next_symbol(pen, maze->cells.data[y * maze->width + x]);
		inside = ft_slice(text + x * maze->pitch + 1, maze->pitch - 1);
		if (symbol == 'E' && ft_contains(inside, "G"))
			symbol = 'G';
		if (ft_find(inside, symbol) == inside.size || symbol == ' ')
		{
			ft_fill(text + x * maze->pitch + 1, ' ', inside.size);
			text[x * maze->pitch + maze->pitch / 2] = symbol;
		}
		x++;
	}
}

static void	draw_lines(t_pen *pen, const t_maze *maze, t_writer *out)
{
	const size_t	size = maze->width * maze->pitch + 1;
	char			*text;
	int64_t			row;

	row = 0;
	while (row <= 2 * maze->height)
	{
		text = ft_reserve(out, size);
		ft_copy(text, maze->drawing.data + row * size, size);
		if (row % 2)
			fill_cells(pen, maze, text, row / 2);
		out->size += size;
		ft_put_char(out, '\n');
		row++;
	}
}

void	maze_draw(const t_maze *maze, const char *symbols, t_writer *out)
{
	t_pen		pen;
	const char	*cell;
	int64_t		x;

	pen.symbols = symbols;
	pen.past_end = false;
	if (maze->pitch > 0)
		draw_lines(&pen, maze, out);
	cell = maze->cells.data;
	while (maze->pitch == 0 && cell < maze->cells.data + maze->cells.size)
	{
		x = 0;
		while (x++ < maze->width)
			ft_put_char(out, next_symbol(&pen, *cell++));
		ft_put_char(out, '\n');
	}
}
