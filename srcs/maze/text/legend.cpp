/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   legend.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

static void	set_floor(t_symbol *symbol)
{
	if (!symbol->is_known)
		legend_set(symbol, CELL_FLOOR);
}

static t_symbol	*commonest_unknown(t_char_grid *grid)
{
	t_symbol	*best;
	t_symbol	*symbol;

	best = NULL;
	symbol = grid->symbols;
	while (symbol < grid->symbols + SYMBOLS)
	{
		if (!symbol->is_known && symbol->count > 0
			&& (!best || symbol->count > best->count))
			best = symbol;
		symbol++;
	}
	return (best);
}

/*
** The floor is `0` among digits, and else blanks and dots. Where a drawing has
** neither, it is the commonest symbol that is left.
*/
static t_symbol	*choose_floor(t_char_grid *grid, bool is_digits)
{
	t_symbol	*floor;

	floor = grid->symbols + '0';
	if (!is_digits)
	{
		floor = commonest_unknown(grid);
		if (!floor || floor->count < 2 || char_grid_count(grid, ' ')
			+ char_grid_count(grid, '.') > 0)
			floor = grid->symbols + '.';
		set_floor(grid->symbols + ' ');
	}
	set_floor(floor);
	return (floor);
}

/* Decides what each symbol is: a wall, then a mark, then floor. */
bool	legend_decide(t_char_grid *grid, const t_reading *reading)
{
	const t_maze_request	*request = reading->request;
	const t_symbol			*floor;
	int						symbol;

	symbols_count(grid);
	choose_walls(grid, reading);
	legend_marks(grid);
	symbol = 0;
	while (request->walls.size > 0 && symbol < SYMBOLS)
		set_floor(grid->symbols + symbol++);
	floor = choose_floor(grid, request->format == FORMAT_DIGITS);
	if (request->walls.size == 0 && !is_dante(grid)
		&& !ft_is(symbol_text(floor), ".") && floor->in_border
		> (int64_t)grid->width + grid->rows)
		ft_print(&reading->maze->hint, "the border is mostly floor: if %q is "
			"the wall, say so with --walls", symbol_text(floor));
	return (legend_refuse_strays(grid, "a wall, the floor or a mark (--walls "
			"names the walls, and makes the rest floor)"));
}
