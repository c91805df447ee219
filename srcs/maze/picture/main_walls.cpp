/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   main_walls.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/*
** The main walls are the component with the most runs, and the large ones near
** it. That leaves out captions, arrows, specks and frames.
*/

/* Any line has a run a row, and a closed one two; a maze has more. */
static int64_t	intricacy(const t_component *wall)
{
	return ((int64_t)wall->runs.count / 2
		- (wall->box.bottom - wall->box.top) * (1 + (wall->holes > 0)));
}

static t_box	most_intricate(const t_hull *hull)
{
	t_component	wall;
	t_box		box;
	int64_t		most;

	box = box_at(0, 0, 0, 0);
	most = INT64_MIN;
	component_open(&wall, hull->pool, hull->maze, CELL_FLOOR);
	while (component_next(&wall, CELL_FLOOR))
	{
		if (intricacy(&wall) > most)
			box = wall.box;
		most = ft_max(most, intricacy(&wall));
	}
	component_close(&wall);
	return (box);
}

static void	add_wall(t_hull *hull, const t_component *wall)
{
	const int32_t	*run = wall->runs.at;
	int64_t			y;

	component_set(wall, BIT_MAIN_WALL);
	hull->box = box_union(hull->box, wall->box);
	hull->wall_runs += (int64_t)wall->runs.count / 2;
	hull->wall_pixels += wall->pixels;
	while (run < wall->runs.at + wall->runs.count)
	{
		y = run[0] / wall->width;
		hull->sides[0][y] = (int32_t)ft_min(hull->sides[0][y],
				run[0] - y * wall->width);
		hull->sides[1][y] = (int32_t)ft_min(hull->sides[1][y],
				y * wall->width - run[1]);
		run += 2;
	}
}

/* Sets BIT_MAIN_WALL, and the hull's sides to where those walls reach. */
void	main_walls_find(t_hull *hull)
{
	const t_box	core = most_intricate(hull);
	t_component	wall;

	hull->box = core;
	component_open(&wall, hull->pool, hull->maze, CELL_FLOOR);
	while (component_next(&wall, CELL_FLOOR))
	{
		if (4 * box_side(wall.box) < box_side(core))
			continue ;
		if (!box_is_near(wall.box, core, 1 + box_side(core) / 8))
			hull->rival_runs = ft_max(hull->rival_runs, intricacy(&wall));
		else if (is_frame(&wall, core))
			hull->has_frame = true;
		else if (!is_scan_edge(&wall, core))
			add_wall(hull, &wall);
	}
	component_close(&wall);
}
