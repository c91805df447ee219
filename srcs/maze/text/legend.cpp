/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   legend.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* So many of a mark's letter are floor, as E is for empty. */
#define MOST_MARKS 8

/* --walls takes characters; or numbers that the maze has, parted by commas. */
static void	set_named_walls(t_char_grid *grid, t_slice named)
{
	t_slice	word;
	int		symbol;

	while (named.size > 0)
	{
		word = ft_take(named, ft_max(1, ft_find(named, ',')));
		symbol = SYMBOLS - 1;
		while (symbol > 0
			&& !ft_equal(symbol_text(grid->symbols + symbol), word))
			symbol--;
		if (symbol == 0)
			symbol = symbol_take(grid, &named);
		else
			named = ft_drop(named, word.size
					+ ft_starts(ft_drop(named, word.size), ","));
		grid->symbols[symbol].cell = 0;
	}
}

/*
** The usual floors, and the commonest other symbol if it far outnumbers them.
** One of them that stands alone among other floor may be a mark.
*/
static void	set_floor(t_char_grid *grid)
{
	t_symbol	*symbol;
	t_symbol	*most;
	int64_t		floor;

	floor = 0;
	most = grid->symbols;
	symbol = grid->symbols + SYMBOLS;
	while (symbol-- > grid->symbols)
	{
		if (!is_undecided(symbol))
			continue ;
		floor += habit_points(symbol, ROLE_FLOOR) * symbol->count;
		if (symbol->count > most->count && !symbol_is_among(symbol, "Ss"))
			most = symbol;
	}
	if (most->count > ft_max(1, 2 * floor) && (most->count >= MOST_MARKS
			|| !symbol_is_among(most, "EeGg")))
		most->cell = CELL_FLOOR;
	floor += (most->cell == CELL_FLOOR) * most->count;
	while (++symbol < grid->symbols + SYMBOLS)
		if ((symbol->cell == UNDECIDED && *symbol->bytes == ' ')
			|| (is_undecided(symbol) && habit_points(symbol, ROLE_FLOOR)
				&& (symbol->count > 1 || floor == 1)))
			symbol->cell = CELL_FLOOR;
}

/* What is left over: a route that is drawn in, or something unknown. */
static void	set_others(t_matrix *matrix)
{
	t_symbol	*symbol;
	int			at;

	at = 0;
	while (at < SYMBOLS)
	{
		symbol = matrix->grid.symbols + at++;
		if (!is_undecided(symbol))
			continue ;
		symbol->cell = CELL_FLOOR;
		if (habit_points(symbol, ROLE_FLOOR))
			continue ;
		matrix->others += symbol->count;
		matrix->strays += !habit_points(symbol, ROLE_ROUTE) * symbol->count;
		symbol->is_other = true;
		if (matrix->choice.legend == LEGEND_OTHERS_ARE_WALL)
			symbol->cell = 0;
	}
}

/* In one order, so that readings with the same walls have the same text. */
static void	list_walls(t_matrix *matrix)
{
	const t_symbol	*symbol = matrix->grid.symbols;

	while (symbol < matrix->grid.symbols + SYMBOLS)
	{
		if (symbol->cell == 0 && matrix->walls.size > 0 && matrix->grid.is_even)
			ft_put_char(&matrix->walls, ',');
		if (symbol->cell == 0)
			ft_put(&matrix->walls, symbol_text(symbol));
		symbol++;
	}
}

/* Decides what each symbol is: a wall, then floor, then a mark. */
void	legend_decide(t_matrix *matrix, t_slice named_walls)
{
	t_char_grid	*grid;

	grid = &matrix->grid;
	set_named_walls(grid, named_walls);
	if (matrix->choice.wall != NO_WALL)
		grid->symbols[matrix->choice.wall].cell = 0;
	set_floor(grid);
	legend_marks(grid, matrix->choice.legend);
	set_others(matrix);
	ft_message_open(&matrix->walls, matrix->walls_text,
		sizeof(matrix->walls_text));
	ft_put(&matrix->walls, named_walls);
	if (named_walls.size == 0)
		list_walls(matrix);
}
