/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marks.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* Marks the likeliest kind of that end that occurs; false if none does. */
static bool	mark_usual(t_char_grid *grid, t_role role, int64_t most_cells)
{
	int64_t	points[SYMBOLS];
	int64_t	best;
	int		at;

	best = 0;
	at = SYMBOLS;
	while (at-- > 0)
	{
		points[at] = 0;
		if (is_undecided(grid->symbols + at)
			&& grid->symbols[at].count <= most_cells)
			points[at] = habit_points(grid->symbols + at, role);
		best = ft_max(best, points[at]);
	}
	while (best > 0 && ++at < SYMBOLS)
		if (points[at] == best)
			grid->symbols[at].cell = CELL_FLOOR | CELL_START << role;
	return (best > 0);
}

/* Counts the symbols that stand once, and have one of those meanings. */
static int	find_lone(t_char_grid *grid, t_symbol **lone, int meanings)
{
	t_symbol	*symbol;
	int			count;

	count = 0;
	symbol = grid->symbols + SYMBOLS;
	while (symbol-- > grid->symbols)
		if (symbol->count == 1 && symbol->cell & meanings)
			lone[count++ % 2] = symbol;
	return (count);
}

/* The first in reading order is the start. */
static void	mark_pair(const t_char_grid *grid, t_symbol **pair)
{
	const t_slice	text = char_grid_text(grid);
	const bool		start = ft_find(text, (char)(pair[1] - grid->symbols))
		< ft_find(text, (char)(pair[0] - grid->symbols));

	pair[start]->cell = CELL_FLOOR | CELL_START;
	pair[!start]->cell = CELL_FLOOR | CELL_EXIT;
}

/*
** Pac-Man goes to the one dot, and all other letters are ghosts and capsules.
** With many dots, the layout marks no end.
*/
static bool	mark_pac_man(t_char_grid *grid)
{
	const int64_t	dots = char_grid_count(grid, '.');
	int				letter;

	if (char_grid_count(grid, 'P') != 1 || char_grid_count(grid, ' ') == 0
		|| char_grid_count(grid, 'S') + char_grid_count(grid, 'E') > 0
		|| dots == 0 || (dots > 1 && (grid->symbols + '%')->cell != 0))
		return (false);
	letter = 'A' - 1;
	while (++letter <= 'z')
		if (is_undecided(grid->symbols + letter))
			grid->symbols[letter].cell = CELL_FLOOR;
	(grid->symbols + 'P')->cell = CELL_FLOOR | CELL_START;
	if (dots == 1)
		(grid->symbols + '.')->cell = CELL_FLOOR | CELL_EXIT;
	return (true);
}

/*
** The usual marks; and for an end that has none, a symbol that stands alone.
** Two such are both ends, as are two lone marks of one end.
*/
void	legend_marks(t_char_grid *grid, t_legend legend)
{
	t_symbol	*lone[2];
	int64_t		most_cells;
	bool		has_start;
	bool		has_exit;

	if (mark_pac_man(grid))
		return ;
	most_cells = MAZE_CELL_LIMIT;
	if (legend == LEGEND_LONE_MARKS)
		most_cells = 1;
	has_start = mark_usual(grid, ROLE_START, most_cells);
	has_exit = mark_usual(grid, ROLE_EXIT, most_cells);
	if (has_start && has_exit)
		return ;
	if ((has_start || has_exit || legend == LEGEND_LONE_MARKS)
		&& find_lone(grid, lone, UNDECIDED) == 1)
		lone[0]->cell = CELL_FLOOR | CELL_START << has_start;
	else if (find_lone(grid, lone, UNDECIDED | CELL_START | CELL_EXIT) == 2
		&& lone[0]->cell == lone[1]->cell
		&& (has_start || has_exit) == (lone[0]->cell != UNDECIDED))
		mark_pair(grid, lone);
}
