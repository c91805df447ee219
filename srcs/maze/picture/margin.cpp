/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   margin.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* A border with less floor than this, in hundredths, is a wall. */
#define WALLED 34

/* From the first to just past the last with half the walls of the fullest. */
static void	find_extent(const int32_t *walls, int64_t count, int64_t *first,
	int64_t *end)
{
	int64_t	most;

	most = 0;
	*end = count;
	while (count-- > 0)
		most = ft_max(most, walls[count]);
	*first = 0;
	while (2 * (int64_t)walls[*first] < most)
		++*first;
	while (2 * (int64_t)walls[*end - 1] < most)
		--*end;
}

/* The outer walls are the fullest rows and columns. A caption is less full. */
static t_box	outer_walls(const t_maze *maze, t_pool *pool)
{
	const uint8_t	*cell = maze_cells(maze);
	int32_t			*in_row;
	int32_t			*in_column;
	t_place			place;
	t_box			box;

	in_row = (int32_t *)ft_alloc_zero(pool, maze->height, sizeof(int32_t));
	in_column = (int32_t *)ft_alloc_zero(pool, maze->width, sizeof(int32_t));
	place.y = -1;
	while (++place.y < maze->height)
	{
		place.x = -1;
		while (++place.x < maze->width)
		{
			in_row[place.y] += !(*cell & CELL_FLOOR);
			in_column[place.x] += !(*cell++ & CELL_FLOOR);
		}
	}
	find_extent(in_row, maze->height, &box.top, &box.bottom);
	find_extent(in_column, maze->width, &box.left, &box.right);
	return (box);
}

/* The box is at least 5 x 5 and a fifth floor, and has 3 in 4 of all walls. */
static bool	is_whole_maze(const t_maze *maze, t_box box)
{
	const int64_t	area = (box.right - box.left) * (box.bottom - box.top);
	const int64_t	walls = maze->width * maze->height - count_cells(maze,
			CELL_FLOOR);
	int64_t			floors;
	t_place			place;

	floors = 0;
	place.y = box.top - 1;
	while (++place.y < box.bottom)
	{
		place.x = box.left;
		while (place.x < box.right)
			floors += maze_cells(maze)[place.y * maze->width + place.x++]
				& CELL_FLOOR;
	}
	return (box.right - box.left > 4 && box.bottom - box.top > 4
		&& 5 * floors >= area && 4 * (area - floors) >= 3 * walls);
}

/* Resizing a picture rounds its corners. A nick in the wall is no opening. */
static void	fill_nicks(t_maze *maze)
{
	const t_box	box = maze->box;
	int64_t		index;
	int32_t		cell;
	t_place		inside;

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
void	margin_find(t_maze *maze, t_pool *pool)
{
	t_box	box;
	uint8_t	*row;
	int64_t	y;

	maze->box = box_at(0, 0, maze->width, maze->height);
	if (border_floor_share(maze, maze->box) < WALLED)
		return ;
	box = outer_walls(maze, pool);
	if (border_floor_share(maze, box) >= WALLED || !is_whole_maze(maze, box))
		return ;
	maze->box = box;
	ft_print(&maze->reading, "; a margin lies outside %l,%l to %l,%l", box.left,
		box.top, box.right - 1, box.bottom - 1);
	y = maze->height;
	while (y-- > 0)
	{
		row = maze_cells(maze) + y * maze->width;
		ft_zero(row, box.left);
		ft_zero(row + box.right, maze->width - box.right);
		if (y < box.top || y >= box.bottom)
			ft_zero(row, maze->width);
	}
	fill_nicks(maze);
}
