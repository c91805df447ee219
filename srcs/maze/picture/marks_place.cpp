/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marks_place.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

static int64_t	squared_distance(t_place one, t_place other)
{
	return ((one.x - other.x) * (one.x - other.x)
		+ (one.y - other.y) * (one.y - other.y));
}

/* The mark's pixel nearest its centroid. Sets `floor` in all its cells. */
static t_place	visit_mark(const t_attempt *attempt, const t_mark *mark,
	int floor)
{
	const t_place	middle = place_at((2 * mark->sum.x / mark->pixels + 1) / 2,
			(2 * mark->sum.y / mark->pixels + 1) / 2);
	t_place			best;
	t_place			place;
	int64_t			cell;

	best = place_at(-MAZE_SIDE_LIMIT, -MAZE_SIDE_LIMIT);
	place.y = mark->box.top - 1;
	while (++place.y < mark->box.bottom)
	{
		place.x = mark->box.left - 1;
		while (++place.x < mark->box.right)
		{
			cell = place.y * attempt->maze->width + place.x;
			if ((attempt->picture.classes.data[cell] & PIXEL_HUE) != mark->hue)
				continue ;
			maze_cells(attempt->maze)[cell] |= floor;
			if (squared_distance(place, middle)
				< squared_distance(best, middle))
				best = place;
		}
	}
	return (best);
}

/* However dark a mark is, it lies on the floor. */
void	marks_clear_floor(t_attempt *attempt)
{
	int	at;

	at = 0;
	while (attempt->marks.count <= 2 && at < attempt->marks.count)
		visit_mark(attempt, attempt->marks.at + at++, CELL_FLOOR);
}

/* One in the margin stands for the opening beside it; NO_ROOM if none is. */
static int32_t	mark_cell(const t_attempt *attempt, const t_mark *mark)
{
	const t_maze	*maze = attempt->maze;
	const t_place	middle = visit_mark(attempt, mark, 0);
	const int64_t	reach = box_side(maze->box) / 4 + box_side(mark->box);
	t_place			place;

	place = middle;
	if (!maze_holds(maze, middle.x, middle.y))
		place = nearest_opening(maze, place_at((mark->box.left
						+ mark->box.right) / 2,
					(mark->box.top + mark->box.bottom) / 2));
	if (!(maze_cells(maze)[place.y * maze->width + place.x] & CELL_FLOOR)
		|| squared_distance(place, middle) > reach * reach)
		return (NO_ROOM);
	return ((int32_t)(place.y * maze->width + place.x));
}

/*
** Sets `ends` and `marks_used`. Two openings are likelier ends than one mark,
** or than two that may be pieces of a route in many colours.
*/
void	marks_place(t_attempt *attempt)
{
	const t_mark_list	*marks = &attempt->marks;
	const bool			*given = attempt->request->given;
	int32_t				*ends;

	ends = attempt->ends;
	ends[0] = NO_ROOM;
	ends[1] = NO_ROOM;
	if (marks->count == 1 && attempt->openings == 1 && !given[0] && !given[1]
		&& attempt->outline != OUTLINE_NONE)
		ends[marks->at->hue == PIXEL_RED] = mark_cell(attempt, marks->at);
	if (marks->count == 2 && (attempt->openings != 2 || !marks->spread
			|| marks->at->hue == PIXEL_GREEN))
	{
		ends[0] = mark_cell(attempt, marks->at);
		ends[1] = mark_cell(attempt, marks->at + 1);
		if (ends[0] == NO_ROOM || ends[1] == NO_ROOM || ends[0] == ends[1])
		{
			ends[0] = NO_ROOM;
			ends[1] = NO_ROOM;
		}
	}
	attempt->marks_used = (ends[0] != NO_ROOM) + (ends[1] != NO_ROOM);
}
