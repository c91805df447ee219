/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   border.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

/* The cells that may be openings: the outline's gaps, or the box's border. */

int64_t	border_size(const t_maze *maze)
{
	if (maze->gaps.count > 0)
		return ((int64_t)maze->gaps.count);
	return (box_border_size(maze->box));
}

int32_t	border_cell(const t_maze *maze, int64_t index)
{
	if (maze->gaps.count > 0)
		return (maze->gaps.at[index]);
	return (box_border_cell(maze, maze->box, index));
}

/* False in a picture's margin. */
bool	maze_holds(const t_maze *maze, int64_t x, int64_t y)
{
	return (box_holds(maze->box, x, y) && (maze->has_thin_walls
			|| !(maze_cells(maze)[y * maze->width + x] & CELL_MARGIN)));
}
