/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   gaps.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/*
** A hull leaves slivers of floor outside a bowed or ragged wall. So the margin
** is grown inwards, by breadth-first search through all but the main walls.
** Where the search can go on, there is a gap.
*/

/* A gap is so many steps deep, which keeps a slanting one in one piece. */
#define GAP_DEPTH 3

static void	reach(const t_hull *hull, t_ints *queue, int64_t x, int64_t y)
{
	uint8_t	*cell;

	if (!box_holds(hull->box, x, y))
		return ;
	cell = maze_cells(hull->maze) + y * hull->maze->width + x;
	if (*cell & (BIT_MAIN_WALL | CELL_MARGIN | BIT_GAP))
		return ;
	*cell |= BIT_GAP;
	ft_ints_push(hull->pool, queue, (int32_t)(y * hull->maze->width + x));
}

/* The cells of a row that have a side on the outside of the hull. */
static void	reach_rim(const t_hull *hull, t_ints *queue, int64_t y)
{
	const int32_t	*sides[2] = {hull->sides[0], hull->sides[1]};
	int64_t			x;

	x = sides[0][y] - 1;
	while (++x < -sides[1][y])
		if (y == hull->box.top || y == hull->box.bottom - 1
			|| x == sides[0][y] || x == -sides[1][y] - 1
			|| x < sides[0][y - 1] || x >= -sides[1][y - 1]
			|| x < sides[0][y + 1] || x >= -sides[1][y + 1])
			reach(hull, queue, x, y);
}

static void	reach_next_layer(const t_hull *hull, t_ints *queue, size_t first,
	bool is_margin)
{
	const size_t	end = queue->count;
	int64_t			x;
	int64_t			y;

	while (first < end)
	{
		if (is_margin)
			maze_cells(hull->maze)[queue->at[first]] ^= BIT_GAP | CELL_MARGIN;
		x = queue->at[first] % hull->maze->width;
		y = queue->at[first++] / hull->maze->width;
		reach(hull, queue, x - 1, y);
		reach(hull, queue, x + 1, y);
		reach(hull, queue, x, y - 1);
		reach(hull, queue, x, y + 1);
	}
}

/* Grows CELL_MARGIN by `depth` steps, and sets BIT_GAP beyond it. */
void	gaps_find(const t_hull *hull, int64_t depth)
{
	t_ints	queue;
	size_t	first;
	size_t	end;
	int64_t	y;

	ft_zero(&queue, sizeof(queue));
	y = hull->box.top;
	while (y < hull->box.bottom)
		reach_rim(hull, &queue, y++);
	first = 0;
	y = 0;
	while (first < queue.count && y < depth + ft_min(depth, GAP_DEPTH - 2) + 1)
	{
		end = queue.count;
		reach_next_layer(hull, &queue, first, y++ < depth);
		first = end;
	}
	ft_ints_free(hull->pool, &queue);
}
