/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   blocks.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

static bool	is_wall(const t_char_grid *grid, char symbol)
{
	return (!(grid->symbols[(uint8_t)symbol].cell & CELL_FLOOR));
}

/* Whether most of the top row and of the left edge is wall. */
static bool	is_walled(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	line;
	int64_t	left;
	size_t	top;

	text = char_grid_text(grid);
	line = ft_drop(ft_next_line(&text), grid->indent);
	top = 0;
	while (line.size-- > 0)
		top += is_wall(grid, *line.data++);
	left = 1;
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), grid->indent);
		if (line.size > 0)
			left += 2 * is_wall(grid, line.data[0]) - 1;
	}
	return (left > 0 && 2 * top > grid->width - grid->indent);
}

static bool	has_ends(const t_maze *maze)
{
	const t_box	whole = box_at(0, 0, maze->width, maze->height);
	int64_t		index;

	index = box_border_size(whole);
	while (index-- > 0)
	{
		if (maze_cells(maze)[box_border_cell(maze, whole, index)] & CELL_FLOOR)
			return (true);
	}
	return (first_cell(maze, CELL_START | CELL_EXIT) != NO_ROOM);
}

static void	add_rows(t_maze *maze, const t_char_grid *grid, bool keeps_empty)
{
	t_slice	text;
	t_slice	line;
	uint8_t	*row;
	int64_t	x;

	text = char_grid_text(grid);
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), grid->indent);
		if (line.size == 0 && !keeps_empty)
			continue ;
		row = maze_add_row(maze, &grid->io->pool);
		x = maze->width;
		while (x-- > 0)
			row[x] = (uint8_t)grid->symbols[symbol_at(line, x)].cell;
	}
}

/*
** Blanks are floor, so an indent or an empty line could be floor too. Around a
** maze in walls they are not, unless the empty line is its only way in and out.
*/
void	blocks_to_cells(t_char_grid *grid, const t_reading *reading)
{
	const bool	*given = reading->request->given;
	const bool	walled = is_walled(grid);
	const bool	is_field = !walled && grid->separator == SEPARATOR_NONE
		&& char_grid_count(grid, ' ') > char_grid_count(grid, '.');
	t_maze		*maze;

	maze = reading->maze;
	if (!walled)
		grid->indent = grid->tabs;
	maze->width = ft_max(grid->width, is_field * grid->full_width)
		- grid->indent;
	while (is_field && maze->height < grid->blanks_around[0] / maze->width)
		maze_add_row(maze, reading->pool);
	add_rows(maze, grid, !walled);
	if (is_field && grid->blanks_around[1] >= maze->width)
		maze_add_row(maze, reading->pool);
	if (walled && !given[0] && !given[1] && !has_ends(maze))
	{
		maze->height = 0;
		maze->cells.size = 0;
		add_rows(maze, grid, true);
	}
}
