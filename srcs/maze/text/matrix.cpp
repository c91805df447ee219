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
	"", ", parted by commas or tabs", ", in a list"};

/* Epitech's Dante has `X`, `*` and a route of `o`; its corners are the ends. */
bool	is_dante(const t_char_grid *grid)
{
	return (char_grid_count(grid, '*') > 0 && char_grid_count(grid, 'X')
		+ char_grid_count(grid, '*') + char_grid_count(grid, 'o')
		+ grid->rows - 1 == (int64_t)grid->text.size);
}

bool	matrix_split(t_matrix *matrix, const t_reading *reading,
	const t_alphabet *alphabet, const t_choice *choice)
{
	ft_zero(matrix, sizeof(*matrix));
	skip_sample_to(reading->io, head_parse(&matrix->head, alphabet,
			maze_sample(reading->io), choice->number_lines));
	char_grid_open(&matrix->grid, reading, alphabet, choice->separator);
	matrix->grid.is_even = choice->format == FORMAT_DIGITS;
	if (!char_grid_read(&matrix->grid))
		return (false);
	if (choice->separator == SEPARATOR_PITCH)
		close_up(&matrix->grid);
	symbols_count(&matrix->grid);
	return (true);
}

bool	matrix_to_cells(t_matrix *matrix, const t_reading *reading,
	const t_choice *choice)
{
	t_maze	*maze;

	maze = reading->maze;
	maze->format = choice->format;
	legend_decide(matrix, choice, reading->request->walls);
	maze->reading.size = 0;
	ft_print(&maze->reading, "read as %s%s; walls %q",
		format_name(maze->format), g_separator_notes[choice->separator],
		ft_written(&matrix->walls));
	blocks_to_cells(&matrix->grid, reading);
	matrix->fits_size = head_fits(&matrix->head, maze);
	if (matrix->fits_size)
		ft_print(&maze->reading, "; line %l is its size", matrix->head.line
			- ft_max(0, matrix->head.number_lines - 1));
	else if (matrix->head.count > 0)
		ft_fail(&maze->warning, "line %l is read as a note: as a size it does "
			"not fit the %l rows of %l cells that follow", matrix->head.line,
			maze->height, maze->width);
	if (is_dante(&matrix->grid) && (matrix->grid.symbols + '*')->cell)
		return (ends_from_file(reading, place_at(0, 0),
				place_at(maze->width - 1, maze->height - 1)));
	return (head_place_ends(&matrix->head, reading));
}
