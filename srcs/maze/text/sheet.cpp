/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

void	sheet_open(t_sheet *sheet, t_io *io, t_parting parting)
{
	int	symbol;

	ft_zero(sheet, sizeof(*sheet));
	sheet->io = io;
	sheet->parting = parting;
	sheet->symbols = (t_symbol *)ft_alloc_zero(&io->pool, SYMBOLS,
			sizeof(t_symbol));
	symbol = 0;
	while (symbol < 128)
	{
		sheet->symbols[symbol].bytes[0] = (char)symbol;
		sheet->symbols[symbol++].size = 1;
	}
}

t_slice	sheet_text(const t_sheet *sheet)
{
	return (ft_slice(sheet->text.data, sheet->text.size));
}

/* Nobody can say how many cells a tab is, so tabs may only shift every row. */
static bool	takes_indent(t_sheet *sheet, t_slice row)
{
	t_slice	blanks;

	blanks = ft_take(row, ft_span(row, " \t"));
	if (sheet->rows == 0 || blanks.size < sheet->indent)
		sheet->indent = blanks.size;
	while (blanks.size > 0 && blanks.data[blanks.size - 1] != '\t')
		blanks.size--;
	if (sheet->rows == 0)
		sheet->tabs = blanks.size;
	if (sheet->tabs == blanks.size)
		return (true);
	return (ft_refuse_at(sheet->io, sheet->io->in.line, "tabs indent this row "
			"and the first one differently; draw the maze with spaces"));
}

/* A drawing keeps the empty lines before a row: they may be floor. */
bool	sheet_add_row(t_sheet *sheet, t_slice row)
{
	const int64_t	line = sheet->io->in.line;
	int64_t			line_ends;

	if (sheet->parting == PARTED_BY_NOTHING && !takes_indent(sheet, row))
		return (false);
	if (sheet->is_even && sheet->width > 0 && row.size != sheet->width)
		return (ft_refuse_at(sheet->io, line,
				"a row of %l digits in a maze that is %l wide",
				(int64_t)row.size, (int64_t)sheet->width));
	line_ends = sheet->rows > 0;
	if (sheet->rows > 0 && sheet->parting == PARTED_BY_NOTHING)
		line_ends = line - sheet->last_line;
	if (sheet->rows == 0)
		sheet->first_line = line;
	sheet->last_line = line;
	sheet->rows += ft_max(1, line_ends);
	sheet->width = ft_max(sheet->width, row.size);
	if (!maze_fits(sheet->io, (int64_t)sheet->width, sheet->rows))
		return (false);
	ft_fill(ft_bytes_extend(&sheet->io->pool, &sheet->text, line_ends), '\n',
		line_ends);
	ft_bytes_add(&sheet->io->pool, &sheet->text, row);
	return (true);
}
