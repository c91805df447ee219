/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   doubt.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* A reading that is behind by no more than this is a close second. */
#define CLOSE_POINTS 200

/*
** Whatever the score, a more usual wall is a rival unless the outline is
** against it, and symbols that nothing explains may be wall. In part of a maze,
** one such cell may be a mark whose fellow is further on.
*/
static bool	is_rival(const t_candidate *best, const t_candidate *other,
	bool is_whole)
{
	if (other->standing == STANDING_UNREAD || (is_whole
			&& (other->steps == best->steps || other->steps == NO_ENDS_FOUND)))
		return (false);
	return (other->score + CLOSE_POINTS >= best->score
		|| (other->points[FEATURE_WALL] > best->points[FEATURE_WALL]
			&& other->points[FEATURE_OUTLINE] >= best->points[FEATURE_OUTLINE])
		|| (best->matrix.strays > !is_whole
			&& other->matrix.choice.separator == best->matrix.choice.separator
			&& other->matrix.choice.wall == best->matrix.choice.wall));
}

/* If the best fails, a reading with more of an outline may be the one meant. */
static void	hint_at_outline(const t_candidate *best, t_writer *hint)
{
	const t_candidate	*other = best->next;

	while (other)
	{
		if (other->points[FEATURE_OUTLINE] > best->points[FEATURE_OUTLINE]
			&& other->points[FEATURE_WALL] > -CLOSE_POINTS)
			ft_fail(hint, "the border is mostly floor: if %q is the wall, say "
				"so with --walls", ft_written(&other->matrix.walls));
		other = other->next;
	}
}

/* An open field has no openings to speak of, and is usually meant so. */
static void	hint_at_corners(const t_candidate *best, const t_reading *reading)
{
	const bool	*given = reading->request->given;
	t_maze		*maze;

	maze = reading->maze;
	if (given[0] || given[1] || best->points[FEATURE_OUTLINE] > 0
		|| !(maze->cells.data[0] & maze->cells.data[maze->cells.size - 1]
			& CELL_FLOOR)
		|| first_cell(maze, CELL_START | CELL_EXIT) != NO_ROOM)
		return ;
	if (maze->hint.size > 0)
		ft_print(&maze->hint, "; ");
	ft_print(&maze->hint, "no ends are marked: for corner to corner, say "
		"--from 0,0 --to %l,%l", maze->width - 1, maze->height - 1);
}

/* What no rival has shown: the sample may have lacked those symbols. */
static void	doubt_strays(const t_ranking *ranking, const t_matrix *read,
	t_writer *out)
{
	const t_candidate	*best = ranking->best;
	const int64_t		harmless = !ranking->sample.is_whole;

	if (best->standing == STANDING_UNREAD
		|| (read->strays > 0 && best->matrix.strays <= harmless))
		ft_fail(out, "symbols that are no wall, floor or mark are read as "
			"floor; --walls names all that are wall");
	if (read->walls.size == 0 && char_grid_count(&read->grid, ' ') > 0
		&& read->grid.rows > 2)
		ft_fail(out, "no symbol is read as a wall; a terminal's colours are "
			"not seen, and --walls names the symbols that are wall");
	doubt_edges(read, out);
}

/* Where the best finds no ends, the doubt goes with that error. */
void	voice_doubt(const t_ranking *ranking, const t_matrix *read)
{
	const t_candidate	*best = ranking->best;
	const t_candidate	*rival = best->next;
	const bool			is_whole = ranking->sample.is_whole;
	t_maze				*maze;
	t_writer			*out;

	while (rival && !is_rival(best, rival, is_whole))
		rival = rival->next;
	maze = ranking->reading->maze;
	out = &maze->warning;
	if (is_whole && best->steps == NO_ENDS_FOUND)
		out = &maze->hint;
	if (rival && out->size == 0)
		explain_rival(out, best, rival);
	if (!rival && best->steps < 0)
		hint_at_outline(best, &maze->hint);
	if (ranking->reading->request->walls.size == 0)
		doubt_strays(ranking, read, out);
	hint_at_corners(best, ranking->reading);
}
