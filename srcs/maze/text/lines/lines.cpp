/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text.h"

/* For U+2500 to U+257F, a hex digit each: 1 north, 2 east, 4 south, 8 west. */
static const char	g_arms[] = "aa55aa55aa556666cccc333399997777"
	"7777ddddddddeeeeeeeebbbbbbbbffff"
	"ffffffffffffaa55a5666ccc33399977"
	"7dddeeebbbfff6c9300081248124a5a5";

/* The directions in which a box-drawing character is drawn; 0 for any other. */
static int	box_arms(t_slice character)
{
	int	index;

	if (character.size != 3 || (!ft_starts(character, "\xe2\x94")
			&& !ft_starts(character, "\xe2\x95")))
		return (0);
	index = (character.data[1] & 1) << 6 | (character.data[2] & 0x3f);
	return ((int)ft_find(ft_string("0123456789abcdef"), g_arms[index]));
}

/*
** What draws the walls and the floor; true if any draws boxes. An o is a post
** if it is the corner or joins a wall, and else it may be a mark or a route.
*/
static bool	set_drawing(t_char_grid *grid)
{
	const char	*plain = "-=|I! +o";
	t_symbol	*symbol;
	bool		is_boxed;

	if (char_grid_count(grid, '_') > 0)
		plain = "_| .,";
	else if (!ft_contains(grid->sample->rows, "o-")
		&& symbol_at(char_grid_text(grid), grid->indent) != 'o')
		plain = "-=|I! +";
	is_boxed = false;
	symbol = grid->symbols + SYMBOLS;
	while (symbol-- > grid->symbols)
	{
		symbol->arms = box_arms(symbol_text(symbol));
		symbol->plain = symbol->bytes[0];
		if (symbol_is_among(symbol, "_=I!"))
			symbol->plain = "-|"[symbol_is_among(symbol, "I!")];
		if (symbol->arms)
			symbol->plain = "?-|+"[!!(symbol->arms & ACROSS) + 2
				* !!(symbol->arms & UPRIGHT)];
		if (symbol->arms || symbol_is_among(symbol, plain))
			symbol->cell = 0;
		is_boxed |= symbol->arms && symbol->count > 0;
	}
	return (is_boxed);
}

/* Marks become S and E. A drawn route is a space, as is an unusual post. */
static bool	set_marks(t_char_grid *grid)
{
	const uint8_t	corner = symbol_at(char_grid_text(grid), grid->indent);
	t_symbol		*symbol;
	int				at;

	legend_marks(grid, LEGEND_USUAL);
	at = 0;
	while (at < SYMBOLS)
	{
		symbol = grid->symbols + at++;
		if (symbol->cell & (CELL_START | CELL_EXIT))
			symbol->plain = "ES"[(symbol->cell & CELL_START) != 0];
		else if (symbol->cell == CELL_FLOOR || (is_undecided(symbol)
				&& (habit_points(symbol, ROLE_ROUTE) || at - 1 == corner
					|| symbol_is_among(symbol, ".:"))))
			symbol->plain = ' ';
		else if (is_undecided(symbol))
			return (ft_refuse_at(grid->io, symbol->line, "column %l: %q is not "
					"a post, a wall, a space or a mark (--format names another "
					"format)", symbol->column, symbol_text(symbol)));
	}
	return (true);
}

/* Whether any row can have walls along it, and not only every other row. */
static bool	is_compact(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;

	text = char_grid_text(grid);
	while (text.size > 0)
	{
		row = ft_next_line(&text);
		if (ft_contains(row, "|") && char_grid_count(grid, '_') > 0)
			return (true);
		row = ft_next_line(&text);
		while (row.size-- > 0)
		{
			if (grid->symbols[(uint8_t)row.data[row.size]].arms & ACROSS
				|| row.data[row.size] == '_')
				return (true);
		}
	}
	return (false);
}

/*
** Upright walls and box drawing may be too few for the alphabet. They are added
** to it for the rows, once the titles are passed.
*/
bool	read_lines(const t_reading *reading)
{
	t_sample	sample;
	t_char_grid	grid;
	bool		is_boxed;

	sample_open(&sample, maze_sample(reading->io));
	char_grid_open(&grid, reading, &sample, HEAD_LINES);
	sample.alphabet.has[(uint8_t)('|')] = true;
	ft_fill(sample.alphabet.has + 0x80, true, 0x40);
	if (!char_grid_read(&grid))
		return (false);
	symbols_count(&grid);
	is_boxed = set_drawing(&grid);
	reading->maze->has_thin_walls = true;
	reading->maze->pitch = lines_pitch(&grid);
	if (is_compact(&grid))
		return (set_marks(&grid)
			&& read_compact(&grid, reading->maze, is_boxed));
	return (set_marks(&grid) && read_posts(&grid, reading->maze, is_boxed));
}
