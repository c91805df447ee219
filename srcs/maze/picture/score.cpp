/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   score.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* An option's end replaces a mark's. False if it is no floor. */
static bool	place_end(t_attempt *attempt, int end)
{
	const t_maze	*maze = attempt->maze;
	t_place			place;

	if (attempt->request->given[end])
	{
		place = attempt->request->ends[end];
		if (place.x >= maze->width || place.y >= maze->height)
			return (false);
		if (!maze_holds(maze, place.x, place.y))
			place = nearest_opening(maze, place);
		attempt->ends[end] = (int32_t)(place.y * maze->width + place.x);
	}
	if (attempt->ends[end] == NO_ROOM)
		return (true);
	if (!(maze_cells(maze)[attempt->ends[end]] & CELL_FLOOR))
		return (false);
	maze_cells(maze)[attempt->ends[end]] |= CELL_START << end;
	return (true);
}

/* Whether ends_settle will find two. The marks' cells are left marked. */
static bool	find_ends(t_attempt *attempt)
{
	int32_t	*ends;
	int32_t	openings[2];
	int		missing;

	ends = attempt->ends;
	attempt->openings = openings_count(attempt->maze, attempt->pool, NULL);
	marks_place(attempt);
	missing = !place_end(attempt, 0);
	if (!place_end(attempt, 1) || missing)
		return (false);
	missing = (ends[0] == NO_ROOM) + (ends[1] == NO_ROOM);
	if (missing == 0)
		return (true);
	if (openings_count(attempt->maze, attempt->pool, openings) != missing)
		return (attempt->openings == 2 && attempt->marks_used == 0
			&& missing == 1 && attempt->rule == WALLS_INK);
	if (ends[0] == NO_ROOM)
		ends[0] = openings[0];
	if (ends[1] == NO_ROOM)
		ends[1] = openings[missing - 1];
	return (true);
}

/* It is not worth a search where no other rule could do better. */
static bool	may_have_route(const t_attempt *attempt)
{
	const t_histogram	*histogram = &attempt->histogram;
	t_component			floor;
	bool				is_reached;

	if (attempt->ends[0] == NO_ROOM || attempt->ends[1] == NO_ROOM
		|| (attempt->rule == WALLS_INK && !is_mostly_dark(histogram)
			&& histogram->pale + histogram->dark_paint == 0))
		return (true);
	component_open(&floor, attempt->pool, attempt->maze, CELL_FLOOR);
	floor.reach = 0;
	component_grow(&floor, attempt->ends[0]);
	is_reached = floor.bytes[attempt->ends[1]] & BIT_SEEN;
	component_close(&floor);
	return (is_reached);
}

/* Finds the outline and the ends among the cells that a threshold has made. */
t_picture_score	attempt_score(t_attempt *attempt)
{
	bool	has_ends;

	attempt->outline = outline_find(attempt);
	has_ends = find_ends(attempt);
	if (attempt->outline < OUTLINE_BOX
		|| first_cell(attempt->maze, CELL_FLOOR) == NO_ROOM)
		return (SCORE_NOTHING);
	if (!has_ends)
		return (SCORE_OUTLINE);
	if (!may_have_route(attempt))
		return (SCORE_ENDS);
	return (SCORE_ROUTE);
}
