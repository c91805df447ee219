/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   spacing.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

/* Returns how many symbols the row has besides its blanks. */
static int64_t	add_to_spread(t_spread *spread, t_slice row)
{
	int64_t	count;
	int64_t	at;

	count = 0;
	at = 0;
	while (at < (int64_t)row.size && !spread->has_touching)
	{
		if (symbol_at(row, at) != ' ')
		{
			count++;
			spread->pitch = ft_gcd(spread->pitch, at);
			spread->has_touching = symbol_at(row, at + 1) != ' ';
		}
		at++;
	}
	return (count);
}

/* Of the first so many rows. It stops where two symbols touch. */
static t_spread	spread_of(const t_sheet *sheet, int64_t rows)
{
	t_spread	spread;
	t_slice		text;
	int64_t		count;

	ft_zero(&spread, sizeof(spread));
	spread.has_equal_rows = true;
	text = sheet_text(sheet);
	while (text.size > 0 && rows-- > 0 && !spread.has_touching)
	{
		count = add_to_spread(&spread, ft_drop(ft_next_line(&text),
					sheet->indent));
		if (count > 0 && spread.most_in_row > 0 && count != spread.most_in_row)
			spread.has_equal_rows = false;
		spread.most_in_row = ft_max(spread.most_in_row, count);
	}
	return (spread);
}

/* Keeps every `pitch`th column, or with no pitch all that is not blank. */
static void	close_up(t_sheet *sheet, int64_t pitch)
{
	t_slice	text;
	t_slice	row;
	size_t	began;
	size_t	at;

	text = sheet_text(sheet);
	sheet->text.size = 0;
	sheet->width = 0;
	while (text.size > 0)
	{
		row = ft_drop(ft_next_line(&text), sheet->indent);
		began = sheet->text.size;
		at = 0;
		while (at < row.size)
		{
			if (pitch > 1 || row.data[at] != ' ')
				sheet->text.data[sheet->text.size++] = row.data[at];
			at += ft_max(pitch, 1);
		}
		sheet->width = ft_max(sheet->width, sheet->text.size - began);
		if (text.size > 0)
			sheet->text.data[sheet->text.size++] = '\n';
	}
}

/* No symbols touch. Stripes of one symbol are walls with floor between them. */
static bool	may_be_spaced(const t_sheet *sheet, t_spread spread)
{
	const t_slice	text = sheet_text(sheet);
	const char		first = text.data[ft_span(text, " \t")];
	const char		first_or_blank[] = {first, ' ', '\n', 0};

	if (spread.has_touching || sheet->rows < 2 || spread.most_in_row < 3)
		return (false);
	if (spread.has_equal_rows)
		return (ft_span(text, first_or_blank) < text.size);
	return (spread.pitch > 1);
}

/*
** In `# S . #` the blanks part the cells, and are no floor. That is sure where
** the rows have equally many symbols, or the top one is full.
*/
void	settle_spacing(t_sheet *sheet, const t_reading *reading)
{
	const t_spacing	asked = reading->request->spacing;
	const t_spread	spread = spread_of(sheet, sheet->rows);
	const t_spread	top = spread_of(sheet, 1);
	const int64_t	columns = 1 + (int64_t)(sheet->width - sheet->indent - 1)
		/ ft_max(spread.pitch, 1);
	const bool		is_sure = spread.has_equal_rows || (top.most_in_row > 2
			&& 3 * top.most_in_row > 2 * columns);

	if (asked == SPACING_SPACED || (asked == SPACING_UNKNOWN
			&& may_be_spaced(sheet, spread) && is_sure))
	{
		close_up(sheet, spread.pitch * !spread.has_touching);
		sheet->indent = 0;
		sheet->tabs = 0;
		ft_print(&reading->maze->reading, ", parted by blanks");
	}
	else if (asked == SPACING_UNKNOWN && (may_be_spaced(sheet, spread)
			|| (sheet->rows > 1 && !top.has_touching && top.most_in_row > 3)))
		ft_print(&reading->maze->warning, "each blank is read as floor; "
			"--spaced reads them as parting the cells");
}
