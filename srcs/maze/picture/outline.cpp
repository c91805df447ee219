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
