/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   char_grid.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

void	char_grid_open(t_char_grid *grid, const t_reading *reading,
	const t_sample *sample, int head_lines)
{
	int	symbol;

	ft_zero(grid, sizeof(*grid));
	grid->io = reading->io;
	grid->warning = &reading->maze->warning;
	grid->sample = sample;
	grid->symbols = (t_symbol *)ft_alloc_zero(reading->pool, SYMBOLS,
			sizeof(t_symbol));
	symbol = SYMBOLS;
	while (symbol-- > 0)
	{
		grid->symbols[symbol].bytes[0] = (char)symbol;
		grid->symbols[symbol].size = symbol < 128;
		grid->symbols[symbol].cell = UNDECIDED;
	}
	skip_sample_to(grid->io, sample,
		head_parse(&grid->head, sample, head_lines));
}

t_slice	char_grid_text(const t_char_grid *grid)
{
	return (ft_slice(grid->text.data, grid->text.size));
}

/* How often an ASCII character occurs, once symbols_count has run. */
int64_t	char_grid_count(const t_char_grid *grid, uint8_t ascii)
{
	return (grid->symbols[ascii].count);
}

/* Nobody can say how many cells a tab is, so tabs may only shift every row. */
static bool	takes_indent(t_char_grid *grid, t_slice row)
{
	t_slice	blanks;

	blanks = ft_take(row, ft_span(row, " \t"));
	if (grid->rows == 0 || blanks.size < grid->indent)
		grid->indent = blanks.size;
	while (blanks.size > 0 && blanks.data[blanks.size - 1] != '\t')
		blanks.size--;
	if (grid->rows == 0)
		grid->tabs = blanks.size;
	if (grid->tabs == blanks.size)
		return (true);
	return (ft_refuse_at(grid->io, grid->io->in.line, "tabs indent this row "
			"and the first one differently; draw the maze with spaces"));
}

/* A drawing keeps the empty lines before a row: they may be floor. */
bool	char_grid_add_row(t_char_grid *grid, t_slice row)
{
	const int64_t	line = grid->io->in.line;
	int64_t			line_ends;

	if (grid->separator <= SEPARATOR_PITCH && !takes_indent(grid, row))
		return (false);
	if (grid->is_even && grid->width > 0 && row.size != grid->width)
		return (ft_refuse_at(grid->io, line,
				"a row of %l digits in a maze that is %l wide",
				(int64_t)row.size, (int64_t)grid->width));
	doubt_empty_line(grid, row);
	line_ends = grid->rows > 0;
	if (grid->rows > 0 && grid->separator <= SEPARATOR_PITCH)
		line_ends = line - grid->last_line;
	if (grid->rows == 0)
		grid->first_line = line;
	grid->last_line = line;
	grid->rows += ft_max(1, line_ends);
	grid->width = ft_max(grid->width, row.size);
	if (!maze_fits(grid->io, (int64_t)grid->width, grid->rows))
		return (false);
	ft_fill(ft_bytes_extend(&grid->io->pool, &grid->text, line_ends), '\n',
		line_ends);
	ft_bytes_add(&grid->io->pool, &grid->text, row);
	return (true);
}
