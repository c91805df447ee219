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

/* Gives each symbol the ASCII that it stands for. True if any draws boxes. */
static bool	map_to_ascii(t_char_grid *grid, const char *plain)
{
	t_symbol	*symbol;
	bool		is_boxed;

	is_boxed = false;
	symbol = grid->symbols + SYMBOLS;
	while (symbol-- > grid->symbols)
	{
		symbol->arms = box_arms(symbol_text(symbol));
		symbol->plain = symbol->bytes[0];
		if (symbol->is_known)
			symbol->plain = "ES"[(symbol->cell & CELL_START) != 0];
		else if (symbol->arms)
			symbol->plain = "?-|+"[!!(symbol->arms & ACROSS) + 2
				* !!(symbol->arms & UPRIGHT)];
		symbol->is_known |= symbol->arms || ft_span(symbol_text(symbol), plain);
		is_boxed |= symbol->arms && symbol->count > 0;
	}
	return (is_boxed);
}

/* Whether every row is one of posts, with no rows of cells between them. */
static bool	is_compact(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;

	text = char_grid_text(grid);
	while (text.size > 0)
	{
		ft_next_line(&text);
		row = ft_next_line(&text);
		while (row.size-- > 0)
		{
			if (grid->symbols[(uint8_t)row.data[row.size]].arms & ACROSS)
				return (true);
		}
	}
	return (false);
}

bool	read_lines(const t_reading *reading)
{
	t_size_line	size;
	t_char_grid	grid;
	bool		is_boxed;

	char_grid_open(&grid, reading->io, SEPARATOR_NONE);
	if (!size_line_read(&size, reading->io, false) || !char_grid_read(&grid))
		return (false);
	symbols_count(&grid);
	legend_marks(&grid);
	if (char_grid_count(&grid, '_') > 0)
		is_boxed = map_to_ascii(&grid, "_| .,");
	else
		is_boxed = map_to_ascii(&grid, "+o-| .");
	if (!legend_refuse_strays(&grid, "a post, a wall, a space or a mark "
			"(--format names another format)"))
		return (false);
	reading->maze->has_thin_walls = true;
	reading->maze->pitch = lines_pitch(&grid);
	if (char_grid_count(&grid, '_') > 0 || (is_boxed && is_compact(&grid)))
		return (read_compact(&grid, reading->maze, is_boxed));
	return (read_posts(&grid, reading->maze, is_boxed));
}
