/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   score.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/*
** What a maze looks like. A reading's score is the sum of these points, and of
** those for a usual wall, in text/habits.cpp.
**
** A closed outline outweighs a route. A maze with no route often gains one when
** wall and floor are swapped, and that reading must not win for it.
** Below OPEN_OUTLINE thousandths of wall, an outline says nothing: an open
** field is as much a maze.
*/
#define OUTLINE_POINTS 400
#define OPEN_OUTLINE 600
#define CORRIDOR_POINTS 150
#define ENDS_POINTS 150
#define ROUTE_POINTS 250
#define CONNECTED_FLOOR_POINTS 150

/* For what would be a coincidence under any other reading. */
#define SEPARATOR_POINTS 600
#define SIZE_POINTS 400

/* Against what a reading leaves unexplained, and a route taken for wall. */
#define NO_WALL_POINTS 200
#define DROPPED_BLANKS_POINTS 100
#define STRAY_POINTS 100
#define WALLED_ROUTE_POINTS 150

/* In the order of t_feature. */
const char	*feature_name(t_feature feature)
{
	static const char	*names[] = {"usual wall", "closed outline",
		"narrow corridors", "two ends", "a route", "connected floor",
		"even separators", "the size above", "unexplained symbols"};

	return (names[feature]);
}

static void	score_text(t_candidate *candidate, const t_matrix *matrix,
	bool is_whole)
{
	const t_char_grid	*grid = &matrix->grid;
	const t_choice		*choice = &candidate->choice;
	int64_t				*points;

	points = candidate->points;
	points[FEATURE_WALL] = usual_wall_points(&choice->wall);
	if (matrix->walls.size == 0)
		points[FEATURE_WALL] -= NO_WALL_POINTS;
	if (choice->separator == SEPARATOR_PITCH)
		points[FEATURE_SEPARATORS] = -DROPPED_BLANKS_POINTS;
	if (choice->separator != SEPARATOR_NONE && grid->width > 1
		&& grid->width < grid->full_width && char_grid_count(grid, ' ') == 0
		&& (grid->width + 1) * grid->rows == grid->text.size + 1)
		points[FEATURE_SEPARATORS] = SEPARATOR_POINTS;
	if (matrix->head.count > 0 && is_whole)
		points[FEATURE_SIZE] = -SIZE_POINTS;
	if (matrix->fits_size)
		points[FEATURE_SIZE] = SIZE_POINTS;
	if (matrix->strays > 0)
		points[FEATURE_SYMBOLS] = -STRAY_POINTS;
	else if (choice->walls_others)
		points[FEATURE_SYMBOLS] = -WALLED_ROUTE_POINTS;
}

/* A field that is all one unusual symbol is all floor, and not all outline. */
static void	score_shape(t_candidate *candidate, const t_maze *maze,
	bool is_whole)
{
	int64_t	*points;

	points = candidate->points;
	points[FEATURE_CORRIDORS] = CORRIDOR_POINTS * corridor_share(maze) / 1000;
	if (points[FEATURE_WALL] > 0 || count_cells(maze, CELL_FLOOR) > 2)
		points[FEATURE_OUTLINE] = ft_max(0, OUTLINE_POINTS
				* (border_wall_share(maze, is_whole) - OPEN_OUTLINE)
				/ (1000 - OPEN_OUTLINE));
}

/* Only in a whole sample can the ends be told, and the ways between them. */
static void	score_ways(t_candidate *candidate, const t_reading *trial)
{
	int64_t	reached;

	if (trial->io->error.size > 0)
		return ;
	candidate->steps = search_floor(trial->maze, trial->pool, &reached);
	candidate->points[FEATURE_ENDS] = ENDS_POINTS;
	candidate->points[FEATURE_FLOOR] = CONNECTED_FLOOR_POINTS * reached / 1000;
	if (candidate->steps != NO_ROUTE_FOUND)
		candidate->points[FEATURE_ROUTE] = ROUTE_POINTS;
}

/* With no marks to say otherwise, 1 is the wall among digits. */
void	score_maze(t_candidate *candidate, const t_matrix *matrix,
	const t_reading *trial, bool is_whole)
{
	const t_char_grid	*grid = &matrix->grid;
	int					feature;

	candidate->is_by_rule = symbol_is_among(&candidate->choice.wall, "1")
		&& char_grid_count(grid, '0') > 0 && is_whole
		&& char_grid_count(grid, '0') + char_grid_count(grid, '1')
		== (int64_t)grid->width * grid->rows;
	score_text(candidate, matrix, is_whole);
	score_shape(candidate, trial->maze, is_whole);
	candidate->steps = NO_ENDS_FOUND;
	if (is_whole)
		score_ways(candidate, trial);
	feature = FEATURES;
	while (feature-- > 0)
		candidate->score += candidate->points[feature];
}
