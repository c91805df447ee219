/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   blocks.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

/* Whether most of the top row and of the left edge is wall. */
static bool	is_walled(const t_sheet *sheet)
{
	t_slice	text;
	t_slice	line;
	int64_t	left;
	size_t	top;

	text = sheet_text(sheet);
	line = ft_drop(ft_next_line(&text), sheet->indent);
	top = 0;
	while (line.size-- > 0)
		top += *line.data++ == '#';
	left = 1;
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), sheet->indent);
		if (line.size > 0)
			left += 2 * (line.data[0] == '#') - 1;
	}
	return (left > 0 && 2 * top > sheet->width - sheet->indent);
}

static bool	has_ends(const t_maze *maze)
{
	size_t	cell;

	cell = 0;
	while (cell < maze->cells.size
		&& !(maze->cells.data[cell] & (CELL_START | CELL_EXIT | CELL_OPENING)))
		cell++;
	return (cell < maze->cells.size);
}

static void	add_rows(t_maze *maze, t_pool *pool, const t_sheet *sheet,
		bool keeps_empty)
{
	t_slice	text;
	t_slice	line;
	char	*row;

	maze->width = (int64_t)(sheet->width - sheet->indent);
	maze->height = 0;
	maze->cells.size = 0;
	text = sheet_text(sheet);
	while (text.size > 0)
	{
		line = ft_drop(ft_next_line(&text), sheet->indent);
		if (line.size == 0 && !keeps_empty)
			continue ;
		row = maze_add_row(maze, pool);
		while (line.size-- > 0)
			row[line.size] = (char)((line.data[line.size] != '#') * CELL_FLOOR
					| cell_marked(line.data[line.size]));
	}
}

/*
** Blanks are floor, so an indent or an empty line could be floor too. Around a
** maze in walls they are not, unless the empty line is its only way in and out.
*/
bool	read_blocks(t_maze *maze, t_io *io, bool ends_given)
{
	t_sheet	sheet;
	bool	walled;

	if (!sheet_read(&sheet, io, "#SE. ",
			"a wall (#), floor (a space or .), S or E"))
		return (false);
	walled = is_walled(&sheet);
	if (!walled)
		sheet.indent = sheet.margin;
	add_rows(maze, &io->pool, &sheet, !walled);
	openings_mark(maze);
	if (walled && !ends_given && !has_ends(maze))
		add_rows(maze, &io->pool, &sheet, true);
	ft_free(&io->pool, sheet.text.data);
	return (true);
}
