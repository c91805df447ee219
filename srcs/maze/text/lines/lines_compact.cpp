/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines_compact.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../walls/walls.h"
#include "../text.h"

/*
** Two kinds of drawing have one row of text for each row of cells, and one
** more. So there is no room in them for a route, and they are not kept.
**
**    _ _ _        In box drawing, each character is a post, and two
**   |  _  |       that reach out to each other have a wall between them.
**   |_|_ _|
*/

static int	arms_at(const t_char_grid *grid, t_slice row, int64_t column)
{
	return (grid->symbols[symbol_at(row, column)].arms);
}

/* `rows` are the posts above the cell and those below. */
static int	boxed_sides(const t_char_grid *grid, const t_slice *rows,
	int64_t left, int64_t pitch)
{
	const int	top_left = arms_at(grid, rows[0], left);
	const int	top_right = arms_at(grid, rows[0], left + pitch);
	const int	bottom_left = arms_at(grid, rows[1], left);
	const int	bottom_right = arms_at(grid, rows[1], left + pitch);

	return ((arms_at(grid, rows[0], left + pitch / 2) & 1 << EAST
			&& top_right & 1 << WEST) << NORTH
		| (top_right & 1 << SOUTH && bottom_right & 1 << NORTH) << EAST
		| (arms_at(grid, rows[1], left + pitch / 2) & 1 << EAST
			&& bottom_right & 1 << WEST) << SOUTH
		| (top_left & 1 << SOUTH && bottom_left & 1 << NORTH) << WEST);
}

/* `rows` are the one above the cell and its own. */
static int	underscored_sides(const t_char_grid *grid, const t_slice *rows,
	int64_t left, int64_t pitch)
{
	int	sides;
	int	marks;

	sides = (symbol_at(rows[1], left) == '|') << WEST | (symbol_at(rows[1],
				left + pitch) == '|') << EAST;
	while (--pitch > 0)
	{
		marks = grid->symbols[symbol_at(rows[1], left + pitch)].cell;
		sides |= (symbol_at(rows[0], left + pitch) == '_') << NORTH
			| (symbol_at(rows[1], left + pitch) == '_') << SOUTH;
		sides |= !!(marks & CELL_START) * SIDES_START | !!(marks & CELL_EXIT)
			* SIDES_EXIT;
	}
	return (sides);
}

static void	read_sides(t_walls *walls, const t_char_grid *grid, int64_t pitch,
	bool is_boxed)
{
	t_slice	text;
	t_slice	rows[2];
	int64_t	cell;

	text = char_grid_text(grid);
	rows[1] = ft_drop(ft_next_line(&text), grid->indent);
	cell = 0;
	while (cell < walls->width * walls->height)
	{
		if (cell % walls->width == 0)
		{
			rows[0] = rows[1];
			text = ft_drop(text, ft_span(text, "\n"));
			rows[1] = ft_drop(ft_next_line(&text), grid->indent);
		}
		if (is_boxed)
			walls->sides[cell] = boxed_sides(grid, rows, cell % walls->width
					* pitch, pitch);
		else
			walls->sides[cell] = underscored_sides(grid, rows,
					cell % walls->width * pitch, pitch);
		cell++;
	}
}

bool	read_compact(t_char_grid *grid, t_maze *maze, bool is_boxed)
{
	const int64_t	pitch = maze->pitch;
	t_walls			walls;
	t_slice			text;
	int64_t			rows;

	text = char_grid_text(grid);
	rows = 0;
	while (next_full_line(&text).size > 0)
		rows++;
	if (pitch < 2 - is_boxed || rows < 2)
		return (ft_refuse_at(grid->io, grid->first_line, "the upright walls "
				"of this drawing do not stand in columns, with cells between "
				"them"));
	walls_open(&walls, &grid->io->pool, ((int64_t)(grid->width
				- grid->indent) + pitch - 2) / pitch, rows - 1);
	read_sides(&walls, grid, pitch, is_boxed);
	walls_to_maze(maze, &grid->io->pool, &walls);
	return (true);
}
