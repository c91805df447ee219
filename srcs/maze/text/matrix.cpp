/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   matrix.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* In the order of t_separator. */
static const char *const	g_separator_notes[] = {"", ", parted by blanks", "",
	", parted by commas or tabs", ", parted by bars", ", in a list"};

/* Contests put a third number by the size, such as a count of cases. */
static const t_head_form	g_head_forms[] = {
{1, 0, true, 0, 0},
{2, 0, true, 0, 0},
{3, 0, false, 0, 0},
{3, 1, false, 0, 0},
{4, 0, false, 1, 2},
{6, 0, false, 2, 2},
{6, 4, false, 2, 0},
{6, 0, true, 2, 2},
{0, 0, false, 0, 0}
};

/* Epitech's Dante has `X`, `*` and a route of `o`; its corners are the ends. */
static bool	is_dante(const t_char_grid *grid)
{
	return (char_grid_count(grid, '*') > 0 && (grid->symbols + '*')->cell
		&& char_grid_count(grid, 'X') + char_grid_count(grid, '*')
		+ char_grid_count(grid, 'o') + grid->rows - 1
		== (int64_t)grid->text.size);
}

/*
** Files differ on whether rows or columns come first. A loose n may be 2n + 1
** too: n of floor, and their walls. No size is 0, or all 1.
*/
static bool	fits(const t_head_form *form, const t_numbers *head,
	const t_maze *maze)
{
	const int64_t	first = head->at[form->size_at];
	const int64_t	second = head->at[form->size_at + (head->count > 1)];

	if (form->count != head->count || ft_min(first, second) == 0
		|| ft_max(first, second) == 1
		|| ft_max(first, second) > MAZE_SIDE_LIMIT)
		return (false);
	if (!form->is_loose)
		return (first + second == maze->width + maze->height
			&& (first == maze->width || first == maze->height));
	return (first == maze->height || second == maze->height
		|| 2 * first + 1 == maze->height || 2 * second + 1 == maze->height
		|| (head->count == 1 && first == maze->width));
}

bool	matrix_split(t_matrix *matrix, const t_reading *reading,
	const t_sample *sample)
{
	char_grid_open(&matrix->grid, reading, sample, matrix->choice.head_lines);
	matrix->grid.separator = matrix->choice.separator;
	matrix->grid.is_even = matrix->choice.format == FORMAT_DIGITS;
	if (!char_grid_read(&matrix->grid))
		return (false);
	if (matrix->choice.separator == SEPARATOR_PITCH)
		close_up(&matrix->grid);
	symbols_count(&matrix->grid);
	return (true);
}

/* Only a size that gives the ends too must be right. */
static const t_head_form	*find_head_form(const t_char_grid *grid,
	t_maze *maze)
{
	const t_numbers		*head = &grid->head;
	const t_head_form	*form = g_head_forms;

	while (form->count > 0 && !fits(form, head, maze))
		form++;
	if (grid->is_even && head->count == HEAD_NUMBERS && form->size_at == 0
		&& head->at[0] == maze->width && head->at[1] != maze->height)
		ft_refuse_at(grid->io, grid->io->in.line, "%l rows, where the header "
			"says %l", maze->height, head->at[1]);
	if (form->count > 0)
		ft_print(&maze->reading, "; its size is above it");
	else if (head->count > 0)
		ft_fail(&maze->warning, "line %l is read as a note: as a size it does "
			"not fit the %l rows of %l cells that follow", head->line,
			maze->height, maze->width);
	return (form);
}

bool	matrix_to_cells(t_matrix *matrix, const t_reading *reading)
{
	const t_head_form	*form;
	t_maze				*maze;

	maze = reading->maze;
	maze->format = matrix->choice.format;
	legend_decide(matrix, reading->request->walls);
	maze->reading.size = 0;
	ft_print(&maze->reading, "read as %s%s; walls %q",
		format_name(maze->format), g_separator_notes[matrix->choice.separator],
		ft_written(&matrix->walls));
	blocks_to_cells(&matrix->grid, reading);
	form = find_head_form(&matrix->grid, maze);
	matrix->fits_size = form->count > 0;
	if (is_dante(&matrix->grid))
		return (ends_from_file(reading, place_at(0, 0),
				place_at(maze->width - 1, maze->height - 1)));
	return (reading->io->error.size == 0
		&& place_noted_ends(reading, &matrix->grid, form));
}
