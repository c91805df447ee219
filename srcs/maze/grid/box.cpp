/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   box.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

t_box	box_at(int64_t left, int64_t top, int64_t width, int64_t height)
{
	t_box	box;

	box.left = left;
	box.top = top;
	box.right = left + width;
	box.bottom = top + height;
	return (box);
}

bool	box_holds(t_box box, int64_t x, int64_t y)
{
	return (x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

int64_t	box_border_size(t_box box)
{
	return (2 * (box.right - box.left + box.bottom - box.top));
}

/* The top and bottom rows, and then the two sides. A corner comes twice. */
int32_t	box_border_cell(const t_maze *maze, t_box box, int64_t index)
{
	const int64_t	width = box.right - box.left;
	const int64_t	height = box.bottom - box.top;
	t_place			place;

	if (index < 2 * width)
		place = place_at(index / 2, index % 2 * (height - 1));
	else
		place = place_at(index % 2 * (width - 1), index / 2 - width);
	return ((int32_t)((box.top + place.y) * maze->width + box.left + place.x));
}

/* In hundredths. */
int64_t	border_floor_share(const t_maze *maze, t_box box)
{
	int64_t	floors;
	int64_t	index;

	floors = 0;
	index = box_border_size(box);
	while (index-- > 0)
		floors += maze_cells(maze)[box_border_cell(maze, box, index)]
			& CELL_FLOOR;
	return (100 * floors / box_border_size(box));
}
