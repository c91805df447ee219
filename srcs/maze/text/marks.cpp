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
static bool	mark_usual(t_char_grid *grid, int end)
{
	t_symbol	*symbol;
	size_t		rank;
	bool		is_met;

	is_met = false;
	rank = 0;
	while (!is_met && usual_marks(end, rank))
	{
		symbol = grid->symbols + SYMBOLS;
		while (symbol-- > grid->symbols)
		{
			if (symbol->count == 0 || symbol->is_known
				|| !symbol_is_among(symbol, usual_marks(end, rank)))
				continue ;
			legend_set(symbol, CELL_FLOOR | CELL_START << end);
			is_met = true;
		}
		rank++;
	}
	return (is_met);
}

/* Counts the symbols that stand once, and have no meaning yet or are marks. */
static int	find_lone(t_char_grid *grid, t_symbol **lone, bool only_free)
{
	t_symbol	*symbol;
	int			count;

	count = 0;
	symbol = grid->symbols + SYMBOLS;
	while (symbol-- > grid->symbols)
	{
		if (symbol->count == 1 && (!symbol->is_known
				|| (!only_free && symbol->cell & (CELL_START | CELL_EXIT))))
			lone[count++ % 2] = symbol;
	}
	return (count);
}

/* The one that is a usual start, or no usual end; else the first. */
static void	mark_pair(t_symbol **pair)
{
	const int	lead = (pair[1]->cell & CELL_START)
		- (pair[0]->cell & CELL_START)
		+ (pair[0]->cell & CELL_EXIT) - (pair[1]->cell & CELL_EXIT);
	const bool	is_second_first = pair[1]->line < pair[0]->line
		|| (pair[1]->line == pair[0]->line
			&& pair[1]->column < pair[0]->column);
	const int	start = lead > 0 || (lead == 0 && is_second_first);

	legend_set(pair[start], CELL_FLOOR | CELL_START);
	legend_set(pair[!start], CELL_FLOOR | CELL_EXIT);
}

/*
** Pac-Man goes to the one dot, and all other letters are ghosts and capsules.
** With many dots, the layout marks no end.
*/
static void	mark_pac_man(t_char_grid *grid)
{
	const int64_t	dots = char_grid_count(grid, '.');
	const t_symbol	*wall = grid->symbols + '%';
	int				letter;

	if (char_grid_count(grid, 'P') != 1 || char_grid_count(grid, ' ') == 0
		|| char_grid_count(grid, 'S') + char_grid_count(grid, 'E') > 0
		|| (dots != 1 && !(dots > 0 && wall->is_known && !wall->cell)))
		return ;
	letter = 'A' - 1;
	while (++letter <= 'z')
	{
		if (!grid->symbols[letter].is_known && letter != 'P')
			legend_set(grid->symbols + letter, CELL_FLOOR);
	}
	if (dots == 1)
		legend_set(grid->symbols + '.', CELL_FLOOR | CELL_EXIT);
}

/* The usual marks; and for an end that has none, a symbol that stands alone. */
void	legend_marks(t_char_grid *grid)
{
	t_symbol	*lone[2];
	bool		has_start;
	bool		has_exit;

	mark_pac_man(grid);
	has_start = mark_usual(grid, 0);
	has_exit = (grid->symbols + '.')->cell & CELL_EXIT || mark_usual(grid, 1);
	if (has_start && has_exit)
		return ;
	if (has_start != has_exit && find_lone(grid, lone, true) == 1)
		legend_set(lone[0], CELL_FLOOR | CELL_START << has_start);
	else if (find_lone(grid, lone, false) == 2
		&& (has_start == has_exit || (lone[0]->is_known && lone[1]->is_known)))
		mark_pair(lone);
}
