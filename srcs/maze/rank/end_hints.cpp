/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   end_hints.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* Whether a note has a number after `start` or `Start`: `start = (1, 1)`. */
static bool	names_a_start(t_slice text)
{
	while (text.size > 0 && !ft_starts(text, "tart"))
		text = ft_drop(text, 1);
	text = ft_drop(text, ft_string("tart").size);
	return (ft_count_digits(ft_drop(text, ft_span(text, " \"':=([{"))) > 0);
}

/*
** Unmarked, a maze goes from one opening to the other. An open field has no
** openings to speak of, and is usually meant from corner to corner.
*/
void	hint_at_ends(const t_ranking *ranking, t_maze *maze)
{
	const bool		*given = ranking->reading->request->given;
	const uint8_t	*cells = maze_cells(maze);
	const bool		is_field = ranking->candidates->points[FEATURE_OUTLINE] == 0
		&& cells[0] & cells[maze->cells.size - 1] & CELL_FLOOR;

	if (given[0] || given[1]
		|| first_cell(maze, CELL_START | CELL_EXIT) != NO_ROOM
		|| !(is_field || names_a_start(ranking->sample.text)))
		return ;
	if (maze->hint.size > 0)
		ft_print(&maze->hint, "; ");
	if (is_field)
		ft_print(&maze->hint, "no ends are marked: for corner to corner, say "
			"--from 0,0 --to %l,%l", maze->width - 1, maze->height - 1);
	else
		ft_print(&maze->hint, "a note gives a start, which is not read: --from "
			"and --to take a column and a row");
}
