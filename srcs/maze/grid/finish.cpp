/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   finish.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

/* Where walls are cells, any floor in the border is an opening. */
bool	maze_finish(const t_reading *reading)
{
	t_maze	*maze;

	maze = reading->maze;
	maze_seal(maze, reading->pool);
	ft_print(&maze->reading, "; %l x %l cells", maze->width, maze->height);
	if (!maze->has_thin_walls)
		border_mark(maze, CELL_FLOOR, 0, CELL_OPENING);
	maze->start = NO_ROOM;
	return (reading->request->skips_ends || ends_settle(reading));
}
