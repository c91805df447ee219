/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edges.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/*
** Text that is taken for cells forms words, or stands at the edge of the grid.
** What a maze has besides walls, such as keys and monsters, stands inside.
*/

static const t_symbol	*stray_in(const t_char_grid *grid, t_slice text)
{
	const t_symbol	*symbol;

	while (text.size-- > 0)
	{
		symbol = grid->symbols + (uint8_t)(*text.data++);
		if (symbol->is_other && !habit_points(symbol, ROLE_ROUTE))
			return (symbol);
	}
	return (NULL);
}

/* At an end of a row, or anywhere in the first, the last or one with a word. */
static const t_symbol	*stray_of_text(const t_char_grid *grid)
{
	const t_symbol	*stray;
	t_slice			text;
	t_slice			row;

	text = char_grid_text(grid);
	stray = stray_in(grid, ft_next_line(&text));
	while (!stray && text.size > 0)
	{
		row = next_full_line(&text);
		stray = stray_in(grid, ft_take(row, 1));
		if (text.size > 0 && row.size > 0 && !has_word(row))
			row = ft_drop(row, row.size - 1);
		if (!stray)
			stray = stray_in(grid, row);
	}
	return (stray);
}

/* What begins every row, as `>` does in a quotation, is hardly a route. */
static const t_symbol	*prefix_of_rows(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;
	uint8_t	first;

	text = char_grid_text(grid);
	first = symbol_at(next_full_line(&text), 0);
	while (grid->symbols[first].is_other && text.size > 0)
	{
		row = next_full_line(&text);
		if (symbol_at(row, 0) != first)
			return (NULL);
	}
	if (grid->symbols[first].is_other)
		return (grid->symbols + first);
	return (NULL);
}

/* Warns of such text. Walls of only `+-|` or `[]` are a usual drawing. */
void	doubt_edges(const t_matrix *read, t_writer *out)
{
	const t_symbol	*symbol;

	if (read->others == 0 || is_made_of(ft_written(&read->walls), "+-|[]"))
		return ;
	symbol = stray_of_text(&read->grid);
	if (!symbol)
		symbol = prefix_of_rows(&read->grid);
	if (symbol)
		ft_fail(out, "%q is no usual wall, floor or mark, and may be text that "
			"is no part of the maze; it is read as with --walls %q",
			symbol_text(symbol), ft_written(&read->walls));
}
