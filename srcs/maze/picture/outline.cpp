/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   outline.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* A maze's outer wall branches, so the fill soon passes a plain line's runs. */
static bool	may_be_frame(const t_maze *maze, t_pool *pool, t_box box)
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
	is_plain = is_plain_line(&wall) && wall.holes > 0;
	component_close(&wall);
	return (is_plain);
}

/* Those that hold no end. `cells` gets one of the first, and of the second. */
int64_t	openings_count(t_maze *maze, t_pool *pool, int32_t *cells)
{
	t_openings	openings;
	int			at;

	border_mark(maze, CELL_FLOOR, 0, CELL_OPENING);
	openings_find(&openings, pool, maze);
	at = -1;
	while (++at < 3)
	{
		if (cells && at < 2 && at < openings.count)
			cells[at] = openings.cells[at].at[0];
		ft_ints_free(pool, openings.cells + at);
	}
	return (openings.count);
}

/*
** A box round a tilted maze, or round a caption too, lacks some corner. An
** arrow in an opening, or a ragged edge, makes one seem to have more openings.
*/
static bool	fits_closely(t_attempt *attempt, t_box box)
{
	const t_maze	*maze = attempt->maze;
	const uint8_t	*top = maze_cells(maze) + box.top * maze->width;
	const uint8_t	*bottom = maze_cells(maze) + (box.bottom - 1) * maze->width;
	const bool		*given = attempt->request->given;

	if ((top[box.left] | top[box.right - 1] | bottom[box.left]
			| bottom[box.right - 1]) && border_floor_share(maze, box) >= 12)
		return (false);
	attempt->maze->box = box;
	return (attempt->marks.count == 2 || given[0] || given[1]
		|| openings_count(attempt->maze, attempt->pool, NULL) <= 2);
}

/* Sets the maze's box and gaps, and leaves no floor outside the outline. */
t_outline	outline_find(t_attempt *attempt)
{
	t_maze		*maze;
	t_box		box;
	bool		has_box;
	t_outline	outline;

	maze = attempt->maze;
	maze->gaps.count = 0;
	has_box = rectangle_find(maze, attempt->pool, &box);
	if (has_box)
		fill_nicks(maze, box);
	outline = OUTLINE_NONE;
	if (!has_box || !fits_closely(attempt, box))
		outline = hull_outline(maze, attempt->pool, false);
	else if (may_be_frame(maze, attempt->pool, box))
		outline = hull_outline(maze, attempt->pool, true);
	if (outline >= OUTLINE_HULL)
		return (outline);
	maze->box = box_at(0, 0, maze->width, maze->height);
	if (has_box)
		rectangle_take(maze, box);
	if (has_box && outline == OUTLINE_NONE)
		return (OUTLINE_BOX);
	return (outline);
}
