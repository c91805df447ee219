/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   frames.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:03:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:03:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Lines that lie round a maze and are no part of it. */

/* It has hardly more than two runs a row. */
static bool	is_plain_line(const t_component *component)
{
	return ((int64_t)component->runs.count / 2
		<= 9 * (component->box.bottom - component->box.top) / 4);
}

/* A plain closed line all round the maze. */
bool	is_frame(const t_component *wall, t_box core)
{
	const t_box	box = wall->box;

	return (is_plain_line(wall) && wall->holes > 0 && box.left < core.left
		&& box.top < core.top && box.right > core.right
		&& box.bottom > core.bottom);
}

/* A plain line at the picture's edge, which the maze itself is clear of. */
bool	is_scan_edge(const t_component *wall, t_box core)
{
	const t_box	box = wall->box;
	const t_box	inner = box_at(1, 1, wall->width - 2, wall->height - 2);

	return (is_plain_line(wall) && box_holds(inner, core.left, core.top)
		&& box_holds(inner, core.right - 1, core.bottom - 1)
		&& !(box_holds(inner, box.left, box.top)
			&& box_holds(inner, box.right - 1, box.bottom - 1)));
}

/* A maze's outer wall branches, so the fill soon passes a plain line's runs. */
bool	may_be_frame(const t_maze *maze, t_pool *pool, t_box box)
{
	t_component	wall;
	int64_t		index;
	bool		is_plain;

	index = 0;
	while (maze_cells(maze)[box_border_cell(maze, box, index)] & CELL_FLOOR)
		index++;
	component_open(&wall, pool, maze, CELL_FLOOR);
	wall.most_runs = 3 * (box.bottom - box.top);
	component_grow(&wall, box_border_cell(maze, box, index));
	is_plain = is_plain_line(&wall) && wall.holes > 0
		&& wall.box.left <= box.left && wall.box.right >= box.right;
	component_close(&wall);
	return (is_plain);
}
