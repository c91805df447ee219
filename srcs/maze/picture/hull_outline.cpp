/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hull_outline.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* The outline of a round, tilted or framed maze. */

static int64_t	count_gaps(const t_component *floor)
{
	int64_t	count;
	size_t	run;
	int32_t	cell;

	count = 0;
	run = 0;
	while (run < floor->runs.count)
	{
		cell = floor->runs.at[run];
		while (cell < floor->runs.at[run + 1])
			count += (floor->bytes[cell++] & BIT_GAP) != 0;
		run += 2;
	}
	return (count);
}

/*
** A bay in the outer wall has a gap too, but is little deeper than it is wide.
** Bays join the margin; returns their area.
*/
static int64_t	drop_bays(const t_hull *hull)
{
	t_component	floor;
	int64_t		area;
	int64_t		gaps;
	size_t		cell;

	area = 0;
	component_open(&floor, hull->pool, hull->maze, BIT_MAIN_WALL | CELL_MARGIN);
	floor.reach = 0;
	cell = hull->maze->cells.size;
	while (cell-- > 0)
	{
		if ((floor.bytes[cell] & (BIT_GAP | BIT_SEEN)) != BIT_GAP)
			continue ;
		component_grow(&floor, (int64_t)cell);
		gaps = count_gaps(&floor);
		if (floor.pixels > gaps + gaps * gaps / 12)
			continue ;
		component_set(&floor, CELL_MARGIN);
		area += floor.pixels;
	}
	component_close(&floor);
	return (area);
}

/* Lists the gaps. If `is_kept`, they become floor, and the margin does not. */
static void	settle_cells(const t_hull *hull, bool is_kept)
{
	uint8_t	*cells;
	size_t	cell;

	cells = maze_cells(hull->maze);
	hull->maze->gaps.count = 0;
	cell = 0;
	while (cell < hull->maze->cells.size)
	{
		if ((cells[cell] & (BIT_GAP | CELL_MARGIN)) == BIT_GAP)
			ft_ints_push(hull->pool, &hull->maze->gaps, (int32_t)cell);
		if (is_kept && cells[cell] & CELL_MARGIN)
			cells[cell] = CELL_MARGIN;
		else if (is_kept)
			cells[cell] = (cells[cell] & (CELL_FLOOR | BIT_GAP)) != 0;
		cell++;
	}
}

/*
** Obstacles in an open field have a hull too, but a row crosses few of them,
** and they leave it wide open. What stands in a frame may also be the inner
** walls of a closed maze, which have many openings.
*/
static bool	encloses_a_maze(t_hull *hull)
{
	const t_box	box = hull->box;
	int64_t		floor;

	if (hull->wall_runs <= 2 * (box.bottom - box.top))
		return (false);
	hull_close(hull);
	floor = hull->area - hull->wall_pixels;
	gaps_find(hull, floor / hull->wall_runs / 6);
	if (2 * drop_bays(hull) > floor)
		return (false);
	settle_cells(hull, false);
	hull->maze->box = box;
	if (2 * (int64_t)hull->maze->gaps.count > box_border_size(box))
		return (false);
	return (!hull->has_frame || hull->maze->gaps.count == 0
		|| openings_count(hull->maze, hull->pool, NULL) <= 2);
}

/* The cells stay as they were if the main walls enclose no maze. */
t_outline	hull_outline(t_maze *maze, t_pool *pool, bool needs_frame)
{
	t_hull	hull;
	bool	is_found;

	hull_open(&hull, maze, pool);
	main_walls_find(&hull);
	is_found = (hull.has_frame || !needs_frame) && encloses_a_maze(&hull);
	ft_free(pool, hull.sides[0]);
	if (!is_found)
	{
		maze->gaps.count = 0;
		clear_bits(maze_cells(maze), (int64_t)maze->cells.size, ~CELL_FLOOR);
		if (hull.has_frame)
			return (OUTLINE_FRAME);
		return (OUTLINE_NONE);
	}
	settle_cells(&hull, true);
	if (8 * hull.rival_runs > hull.wall_runs)
		return (OUTLINE_ONE_OF_MANY);
	return (OUTLINE_HULL);
}
