/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   convex_hull.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Each row begins empty, with its sides far beyond each other. */
void	hull_open(t_hull *hull, t_maze *maze, t_pool *pool)
{
	const size_t	size = maze->height * sizeof(int32_t);

	ft_zero(hull, sizeof(*hull));
	hull->pool = pool;
	hull->maze = maze;
	hull->sides[0] = (int32_t *)ft_alloc(pool, 2, size);
	hull->sides[1] = hull->sides[0] + maze->height;
	ft_fill(hull->sides[0], 0x7f, 2 * size);
}

/* Andrew's monotone chain: the rows at which the side has a vertex. */
static void	find_vertices(const t_hull *hull, const int32_t *side, t_ints *rows)
{
	int64_t	y;
	int64_t	last;
	int64_t	before;

	y = hull->box.top - 1;
	while (++y < hull->box.bottom)
	{
		if (side[y] > hull->maze->width)
			continue ;
		while (rows->count >= 2)
		{
			last = rows->at[rows->count - 1];
			before = rows->at[rows->count - 2];
			if ((side[last] - side[before]) * (y - before)
				< (side[y] - side[before]) * (last - before))
				break ;
			rows->count--;
		}
		ft_ints_push(hull->pool, rows, (int32_t)y);
	}
}

/* Between two vertices, the side is rounded inwards. */
static void	make_convex(const t_hull *hull, int32_t *side)
{
	t_ints	rows;
	int64_t	top;
	int64_t	height;
	int64_t	rise;
	int64_t	y;

	ft_zero(&rows, sizeof(rows));
	find_vertices(hull, side, &rows);
	while (rows.count >= 2)
	{
		y = rows.at[--rows.count];
		top = rows.at[rows.count - 1];
		height = y - top;
		rise = side[y] - side[top];
		while (--y > top)
			side[y] = side[top] + (int32_t)((rise * (y - top)
						+ (height - 1) * (rise > 0)) / height);
	}
	ft_ints_free(hull->pool, &rows);
}

/* Makes the sides convex, and sets CELL_MARGIN outside them. */
void	hull_close(t_hull *hull)
{
	uint8_t	*cell;
	int64_t	x;
	int64_t	y;

	make_convex(hull, hull->sides[0]);
	make_convex(hull, hull->sides[1]);
	cell = maze_cells(hull->maze);
	y = -1;
	while (++y < hull->maze->height)
	{
		x = -1;
		while (++x < hull->maze->width)
		{
			if (x < hull->sides[0][y] || x >= -hull->sides[1][y])
				*cell |= CELL_MARGIN;
			hull->area += !(*cell++ & CELL_MARGIN);
		}
	}
}
