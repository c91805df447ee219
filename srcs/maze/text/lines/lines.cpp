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

#include "../sheet.h"

/* Posts with no two side by side; box drawing; or `_` over `|`. */
bool	looks_like_lines(const t_sample *sample)
{
	t_slice	text;
	t_slice	top;

	text = after_size_line(sample->text);
	top = next_full_line(&text);
	if (ft_span(top, "+o") == 1 && ft_span(top, "+o- SEGFABsegfab") == top.size)
		return (!ft_contains(top, "oo") && !ft_contains(top, "++")
			&& (ft_contains(sample->text, "-") || ft_contains(sample->text,
					"|")));
	if (ft_contains(top, "_") && ft_span(top, "_ .,") == top.size)
		return (ft_contains(text, "|"));
	return (ft_contains(top, "\xe2\x94") || ft_contains(top, "\xe2\x95"));
}

/*
** Gives each symbol the ASCII that it stands for. True if any is box drawing.
*/
static bool	settle_strokes(t_sheet *sheet, const char *plain)
{
	t_symbol	*symbol;
	bool		is_boxed;

	is_boxed = false;
	symbol = sheet->symbols + SYMBOLS;
	while (symbol-- > sheet->symbols)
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
static bool	is_compact(const t_sheet *sheet)
{
	t_slice	text;
	t_slice	row;

	text = sheet_text(sheet);
	while (text.size > 0)
	{
		ft_next_line(&text);
		row = ft_next_line(&text);
		while (row.size-- > 0)
		{
			if (sheet->symbols[(uint8_t)row.data[row.size]].arms & ACROSS)
				return (true);
		}
	}
	return (false);
}

bool	read_lines(const t_reading *reading)
{
	t_size_line	size;
	t_sheet		sheet;
	bool		is_boxed;

	sheet_open(&sheet, reading->io, PARTED_BY_NOTHING);
	if (!size_line_read(&size, reading->io, false) || !sheet_read(&sheet))
		return (false);
	symbols_count(&sheet);
	legend_marks(&sheet);
	if (occurrences(&sheet, '_') > 0)
		is_boxed = settle_strokes(&sheet, "_| .,");
	else
		is_boxed = settle_strokes(&sheet, "+o-| .");
	if (!legend_refuse_strays(&sheet, "a post, a wall, a space or a mark "
			"(--format names another format)"))
		return (false);
	reading->maze->has_thin_walls = true;
	reading->maze->pitch = lines_pitch(&sheet);
	if (occurrences(&sheet, '_') > 0 || (is_boxed && is_compact(&sheet)))
		return (read_compact(&sheet, reading->maze, is_boxed));
	return (read_posts(&sheet, reading->maze, is_boxed));
}
