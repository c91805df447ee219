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

#include "maze/walkers.h"
#include "ranking.h"

/*
** What a maze looks like. A reading's score is the sum of these points, and of
** those for a usual wall, in text/habits.cpp.
**
** A closed outline outweighs a route. A maze with no route often gains one when
** wall and floor are swapped, and that reading must not win for it.
** Below OPEN_OUTLINE hundredths of wall, an outline says nothing: an open field
** is as much a maze.
*/
#define OUTLINE_POINTS 500
#define OPEN_OUTLINE 75
#define CORRIDOR_POINTS 150
#define ENDS_POINTS 200
#define ROUTE_POINTS 350

/* For what would be a coincidence under any other reading. */
#define SEPARATOR_POINTS 600
#define SIZE_POINTS 500

/* Against what a reading leaves unexplained, and a route taken for wall. */
#define NO_WALL_POINTS 200
#define STRAY_POINTS 100
#define WALLED_ROUTE_POINTS 150

/* In the order of t_feature. */
const char	*feature_name(t_feature feature)
{
	static const char	*names[] = {"usual wall", "closed outline",
		"narrow corridors", "two ends", "a route", "even separators",
		"the size above", "unexplained symbols"};

	return (names[feature]);
}

static void	score_text(int64_t *points, const t_matrix *matrix, bool is_whole)
{
	const t_char_grid	*grid = &matrix->grid;
	const t_choice		*choice = &matrix->choice;

	if (choice->wall != NO_WALL)
		points[FEATURE_WALL] = habit_points(grid->symbols + choice->wall,
				ROLE_WALL);
	if (matrix->walls.size == 0)
		points[FEATURE_WALL] = -NO_WALL_POINTS;
	if (choice->separator != SEPARATOR_NONE && grid->width > 1
		&& grid->width < grid->full_width && (char_grid_count(grid, ' ') > 0
			|| (grid->width + 1) * grid->rows == grid->text.size + 1))
		points[FEATURE_SEPARATORS] = SEPARATOR_POINTS;
	if (grid->head.count > 0 && is_whole)
		points[FEATURE_SIZE] = -SIZE_POINTS;
	if (matrix->fits_size)
		points[FEATURE_SIZE] = SIZE_POINTS;
	if (matrix->strays > 0)
		points[FEATURE_SYMBOLS] = -STRAY_POINTS;
	else if (choice->legend == LEGEND_OTHERS_ARE_WALL)
		points[FEATURE_SYMBOLS] = -WALLED_ROUTE_POINTS;
}

/*
** Thick walls and open rooms both have squares of four cells that are alike.
** A field that is all one unusual symbol is all floor, and not all outline. Of
** part of a maze, only the top is sure to be outline.
*/
static void	score_shape(int64_t *points, const t_maze *maze, bool is_whole)
{
	const uint8_t	*cells = maze_cells(maze);
	const int64_t	width = maze->width;
	const t_box		box = box_at(0, 0, width, ft_max(1,
				is_whole * maze->height));
	int64_t			mixed;
	int64_t			at;

	mixed = 0;
	at = (int64_t)maze->cells.size;
	while (--at > width)
		mixed += at % width > 0 && ((cells[at] ^ cells[at - 1])
				| (cells[at] ^ cells[at - width])
				| (cells[at] ^ cells[at - width - 1])) & CELL_FLOOR;
	points[FEATURE_CORRIDORS] = CORRIDOR_POINTS * mixed
		/ ft_max(1, (width - 1) * (maze->height - 1));
	if (points[FEATURE_WALL] > 0 || count_cells(maze, CELL_FLOOR) > 2)
		points[FEATURE_OUTLINE] = ft_max(0, OUTLINE_POINTS
				* (100 - border_floor_share(maze, box) - OPEN_OUTLINE)
				/ (100 - OPEN_OUTLINE));
}

static void	score_route(t_candidate *candidate, const t_reading *trial)
{
	t_passages	passages;
	t_trail		trail;

	passages_of_maze(&passages, trial->pool, trial->maze);
	passages.start = first_cell(trial->maze, CELL_START);
	walker_run(WALKER_SHORTEST, &passages, &trail);
	candidate->steps = (int64_t)trail.route.count - 1;
	candidate->points[FEATURE_ENDS] = ENDS_POINTS;
	if (candidate->steps != NO_ROUTE_FOUND)
		candidate->points[FEATURE_ROUTE] = ROUTE_POINTS;
}

/*
** Only a whole sample shows the ends. One rule outranks the points: with no
** marks to say otherwise, 1 is the wall among zeros and ones.
*/
void	score_maze(t_candidate *candidate, const t_reading *trial,
	bool is_whole)
{
	const t_char_grid	*grid = &candidate->matrix.grid;
	int					feature;

	candidate->standing = STANDING_READ;
	if (is_whole && candidate->matrix.choice.wall == '0'
		&& char_grid_count(grid, '0') + char_grid_count(grid, '1')
		== (int64_t)grid->width * grid->rows)
		candidate->standing = STANDING_AGAINST_RULE;
	score_text(candidate->points, &candidate->matrix, is_whole);
	score_shape(candidate->points, trial->maze, is_whole);
	candidate->steps = NO_ENDS_FOUND;
	if (is_whole && trial->io->error.size == 0)
		score_route(candidate, trial);
	feature = FEATURES;
	while (feature-- > 0)
		candidate->score += candidate->points[feature];
}
