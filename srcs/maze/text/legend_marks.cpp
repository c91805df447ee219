/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   legend_marks.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* Green squares and discs begin a maze; red ones and flags end it. */
#define START_EMOJI "\U0001f7e9\U0001f7e2"
#define EXIT_EMOJI "\U0001f7e5\U0001f534\U0001f3c1\U0001f6a9"

void	legend_set(t_symbol *symbol, int cell)
{
	symbol->is_known = true;
	symbol->cell = (uint8_t)cell;
}

/* Marks those characters that occur and are still free; false if none. */
static bool	mark(t_char_grid *grid, const char *characters, int bit)
{
	t_symbol	*symbol;
	t_slice		rest;
	bool		is_met;

	is_met = false;
	rest = ft_string(characters);
	while (rest.size > 0)
	{
		symbol = grid->symbols + symbol_take(grid, &rest);
		if (symbol->count > 0 && !symbol->is_known)
		{
			legend_set(symbol, CELL_FLOOR | bit);
			is_met = true;
		}
	}
	return (is_met);
}

/* Each end has one kind of mark. Any other is a stray, not a second end. */
void	legend_marks(t_char_grid *grid)
{
	const bool	has_digits = char_grid_count(grid, '0')
		+ char_grid_count(grid, '1') > 0;

	if (!mark(grid, "Ss", CELL_START) && !mark(grid, "Aa", CELL_START)
		&& !mark(grid, "P", CELL_START)
		&& !mark(grid, START_EMOJI, CELL_START) && has_digits)
		mark(grid, "2", CELL_START);
	if (!mark(grid, "EeGg", CELL_EXIT) && !mark(grid, "Ff", CELL_EXIT)
		&& !mark(grid, "Bb", CELL_EXIT) && !mark(grid, EXIT_EMOJI, CELL_EXIT)
		&& has_digits)
		mark(grid, "3", CELL_EXIT);
}

/* Names the first symbol that means nothing. */
bool	legend_refuse_strays(const t_char_grid *grid, const char *expected)
{
	const t_symbol	*first;
	const t_symbol	*symbol;

	first = NULL;
	symbol = grid->symbols;
	while (symbol < grid->symbols + SYMBOLS)
	{
		if (symbol->count > 0 && !symbol->is_known
			&& (!first || symbol->line < first->line
				|| (symbol->line == first->line
					&& symbol->column < first->column)))
			first = symbol;
		symbol++;
	}
	if (!first)
		return (true);
	if (first->line == 0)
		return (ft_refuse(grid->io, "a cell between two commas is empty"));
	return (ft_refuse_at(grid->io, first->line, "column %l: %q is not %s",
			first->column, symbol_text(first), expected));
}

/* Epitech's Dante has only `X` and `*`: its corners are the ends. */
bool	is_dante(const t_char_grid *grid)
{
	return (char_grid_count(grid, '*') > 0 && char_grid_count(grid, 'X')
		+ char_grid_count(grid, '*') + grid->rows - 1
		== (int64_t)grid->text.size);
}
