/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dante.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 14:46:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 14:46:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* Epitech's Dante has only `X` and `*`, and goes from corner to corner. */

bool	is_dante(const t_char_grid *grid)
{
	return (occurrences(grid, '*') > 0 && occurrences(grid, 'X')
		+ occurrences(grid, '*') + grid->rows - 1
		== (int64_t)grid->text.size);
}

bool	dante_mark_corners(const t_reading *reading)
{
	const bool	*given = reading->request->given;
	t_maze		*maze;

	maze = reading->maze;
	return ((given[0] || end_place(maze, reading->io, 0, place_at(0, 0)))
		&& (given[1] || end_place(maze, reading->io, 1,
				place_at(maze->width - 1, maze->height - 1))));
}
