/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   rectangle.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Most outlines are upright rectangles, which projections find quickly. */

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

/* False if no wall runs along most of the picture's edge, or of a box in it. */
bool	rectangle_find(const t_maze *maze, t_pool *pool, t_box *box)
{
	*box = box_at(0, 0, maze->width, maze->height);
	if (border_floor_share(maze, *box) < WALLED)
		return (true);
	*box = outer_walls(maze, pool);
	return (border_floor_share(maze, *box) < WALLED
		&& is_whole_maze(maze, *box));
}
