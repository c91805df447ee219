/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   legend_walls.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* Where the border does not tell: X, a full block, a black square, etc. */
#define LIKELY_WALLS "X\xe2\x96\x88\xe2\xac\x9b\xe2\x96\xa0x@W*1"

/* A mark's letter is a wall only where it is all round the border. */
static bool	may_be_wall(const t_symbol *symbol)
{
	const t_slice	text = symbol_text(symbol);

	return (symbol->count > 0 && ft_span(text, " .SE") == 0
		&& (ft_span(text, "GFABsegfab") == 0 || symbol->in_border >= 8));
}

/* `*is_clear` says whether it has two thirds of the border. */
static t_symbol	*commonest_in_border(t_char_grid *grid, bool *is_clear)
{
	t_symbol	*best;
	t_symbol	*symbol;
	int64_t		border;

	best = NULL;
	border = 0;
	symbol = grid->symbols;
	while (symbol < grid->symbols + SYMBOLS)
	{
		border += symbol->in_border;
		if (may_be_wall(symbol)
			&& (!best || symbol->in_border > best->in_border))
			best = symbol;
		symbol++;
	}
	*is_clear = best && 3 * best->in_border >= 2 * border;
	return (best);
}

static t_symbol	*first_likely_wall(t_char_grid *grid)
{
	t_symbol	*likely;
	t_slice		rest;

	rest = ft_string(LIKELY_WALLS);
	while (rest.size > 0)
	{
		likely = grid->symbols + symbol_take(grid, &rest);
		if (likely->count > 0)
			return (likely);
	}
	return (NULL);
}

/* NULL where the maze has no wall. */
static t_symbol	*guess_wall(t_char_grid *grid, t_writer *warning)
{
	t_symbol	*commonest;
	t_symbol	*likely;
	bool		is_clear;

	commonest = commonest_in_border(grid, &is_clear);
	likely = first_likely_wall(grid);
	if (likely && !is_clear)
		return (likely);
	if (commonest && warning->size == 0 && (!is_clear || (likely
				&& likely != commonest && ft_span(symbol_text(likely), "*1")
				== 0)))
		ft_print(warning, "%q is read as the wall; --walls names another",
			symbol_text(commonest));
	return (commonest);
}

void	choose_walls(t_char_grid *grid, const t_reading *reading)
{
	t_symbol	*wall;
	t_slice		named;

	named = reading->request->walls;
	if (named.size == 0 && reading->request->format == FORMAT_DIGITS)
		named = ft_string("1");
	else if (named.size == 0 && char_grid_count(grid, '#') > 0)
		named = ft_string("#");
	else if (named.size == 0 && is_dante(grid))
		named = ft_string("X");
	else if (named.size == 0)
	{
		wall = guess_wall(grid, &reading->maze->warning);
		if (wall)
			named = symbol_text(wall);
	}
	ft_print(&reading->maze->reading, "; walls %q", named);
	while (named.size > 0)
		legend_set(grid->symbols + symbol_take(grid, &named), 0);
}
