/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines_trace.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text.h"

/* The marks in a piece of the row. A stray character leaves a refusal. */
static int	marks_in(const t_drawn_row *row, int64_t at, int64_t size,
		const char *allowed)
{
	const t_slice	legal = ft_string(allowed);
	int				marks;

	marks = 0;
	while (size-- > 0)
	{
		if (ft_find(legal, row->text[at]) == legal.size)
			ft_refuse_at(row->io, row->line, "%q is out of place at "
				"character %l of the row, where posts are %l apart",
				ft_slice(row->text + at, 1), at + 1, row->maze->pitch);
		marks |= (row->text[at] == 'S') * CELL_START | (row->text[at]
				== 'E') * CELL_EXIT;
		at++;
	}
	return (marks);
}

/* What lies north of cell x. Only the border's gaps may hold a mark. */
static int	north_side(const t_drawn_row *row, int64_t x)
{
	const int64_t	pitch = row->maze->pitch;
	const t_slice	side = ft_slice(row->text + x * pitch + 1, pitch - 1);
	int				bits;

	marks_in(row, x * pitch, 1, "+o-|. ");
	marks_in(row, (x + 1) * pitch, 1, "+o-|. ");
	if (row->index == 0 || row->is_last)
		bits = marks_in(row, x * pitch + 1, pitch - 1, "- SE");
	else
		bits = marks_in(row, x * pitch + 1, pitch - 1, "- ");
	if (ft_find(side, '-') < side.size)
		return (bits | CELL_WALL_NORTH);
	if (row->index == 0 || row->is_last)
		return (bits | CELL_OPENING | CELL_GAP_TOP_BOTTOM);
	return (bits);
}

/* What lies west of cell x, which may be one past the last. */
static int	west_side(const t_drawn_row *row, int64_t x)
{
	const int64_t	at = x * row->maze->pitch;

	if (row->text[at] == '|')
		return (CELL_WALL_WEST);
	if (x == 0 || x == row->maze->width)
		return (marks_in(row, at, 1, " SE") | CELL_OPENING | CELL_GAP_SIDE);
	return (marks_in(row, at, 1, " ."));
}

/* Adds one row of the drawing to the latest row of cells. */
bool	trace_row(const t_drawn_row *row)
{
	const t_maze	*maze = row->maze;
	unsigned char	*cells;
	int64_t			x;

	cells = (unsigned char *)maze->cells.data + maze->cells.size - maze->width;
	x = 0;
	while (x < maze->width)
	{
		if (row->index % 2)
			cells[x] |= west_side(row, x) | marks_in(row,
					x * maze->pitch + 1, maze->pitch - 1, " .SE");
		else if (row->is_last)
			cells[x] |= north_side(row, x) & ~CELL_WALL_NORTH;
		else
			cells[x] |= north_side(row, x);
		x++;
	}
	if (row->index % 2)
		cells[x - 1] |= west_side(row, x) & ~CELL_WALL_WEST;
	return (row->io->error.size == 0);
}
