/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   margin.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

bool	has_margin(const t_maze *maze, t_box box)
{
	return (box.right - box.left < maze->width
		|| box.bottom - box.top < maze->height);
}

/* Resizing a picture rounds its corners. A nick in the wall is no opening. */
void	fill_nicks(t_maze *maze, t_box box)
{
	int64_t	index;
	int32_t	cell;
	t_place	inside;

	if (!has_margin(maze, box))
		return ;
	index = box_border_size(box);
	while (index-- > 0)
	{
		cell = box_border_cell(maze, box, index);
		inside.x = ft_min(ft_max(cell % maze->width, box.left + 1),
				box.right - 2);
		inside.y = ft_min(ft_max(cell / maze->width, box.top + 1),
				box.bottom - 2);
		if (!maze_cells(maze)[inside.y * maze->width + inside.x])
			maze_cells(maze)[cell] = 0;
	}
}

/* Sets the maze's box, and leaves no floor outside it. */
void	rectangle_take(t_maze *maze, t_box box)
{
	uint8_t	*row;
	int64_t	y;

	maze->box = box;
	y = maze->height * has_margin(maze, box);
	while (y-- > 0)
	{
		row = maze_cells(maze) + y * maze->width;
		ft_zero(row, box.left);
		ft_zero(row + box.right, maze->width - box.right);
		if (y < box.top || y >= box.bottom)
			ft_zero(row, maze->width);
	}
}
