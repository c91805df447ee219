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

#include "text.h"

/* Returns how many symbols the row has besides its blanks. */
static int64_t	measure_row(t_symbol_spacing *spacing, t_slice row)
{
	int64_t	count;
	int64_t	at;

	count = 0;
	at = 0;
	while (at < (int64_t)row.size && !spacing->has_touching)
	{
		if (symbol_at(row, at) != ' ')
		{
			count++;
			spacing->pitch = ft_gcd(spacing->pitch, at);
			spacing->has_touching = symbol_at(row, at + 1) != ' ';
		}
		at++;
	}
	return (count);
}

/* Of the first so many rows. It stops where two symbols touch. */
static t_symbol_spacing	spacing_of(const t_char_grid *grid, int64_t rows)
{
	t_symbol_spacing	spacing;
	t_slice				text;
	int64_t				count;

	ft_zero(&spacing, sizeof(spacing));
	spacing.has_equal_rows = true;
	text = char_grid_text(grid);
	while (text.size > 0 && rows-- > 0 && !spacing.has_touching)
	{
		count = measure_row(&spacing, ft_drop(ft_next_line(&text),
					grid->indent));
		if (count > 0 && spacing.most_in_row > 0
			&& count != spacing.most_in_row)
			spacing.has_equal_rows = false;
		spacing.most_in_row = ft_max(spacing.most_in_row, count);
	}
	return (spacing);
}

/* Keeps every `pitch`th column, or with no pitch all that is not blank. */
static void	close_up(t_char_grid *grid, int64_t pitch)
{
	t_slice	text;
	t_slice	row;
	size_t	began;
	size_t	at;

	text = char_grid_text(grid);
	grid->text.size = 0;
	grid->width = 0;
	while (text.size > 0)
	{
		row = ft_drop(ft_next_line(&text), grid->indent);
		began = grid->text.size;
		at = 0;
		while (at < row.size)
		{
			if (pitch > 1 || row.data[at] != ' ')
				grid->text.data[grid->text.size++] = row.data[at];
			at += ft_max(pitch, 1);
		}
		grid->width = ft_max(grid->width, grid->text.size - began);
		if (text.size > 0)
			grid->text.data[grid->text.size++] = '\n';
	}
}

/* No symbols touch. Stripes of one symbol are walls with floor between them. */
static bool	may_be_spaced(const t_char_grid *grid, t_symbol_spacing spacing)
{
	const t_slice	text = char_grid_text(grid);
	const char		first = text.data[ft_span(text, " \t")];
	const char		first_or_blank[] = {first, ' ', '\n', 0};

	if (spacing.has_touching || grid->rows < 2 || spacing.most_in_row < 3)
		return (false);
	if (spacing.has_equal_rows)
		return (ft_span(text, first_or_blank) < text.size);
	return (spacing.pitch > 1);
}

/*
** In `# S . #` the blanks separate the cells, and are no floor. That is sure
** where the rows have equally many symbols, or the top one is full.
*/
void	settle_spacing(t_char_grid *grid, const t_reading *reading)
{
	const t_spacing			asked = reading->request->spacing;
	const t_symbol_spacing	spacing = spacing_of(grid, grid->rows);
	const t_symbol_spacing	top = spacing_of(grid, 1);
	const int64_t			columns = 1
		+ (int64_t)(grid->width - grid->indent - 1) / ft_max(spacing.pitch, 1);
	const bool				is_sure = spacing.has_equal_rows
		|| (top.most_in_row > 2 && 3 * top.most_in_row > 2 * columns);

	if (asked == SPACING_SPACED || (asked == SPACING_UNKNOWN
			&& may_be_spaced(grid, spacing) && is_sure))
	{
		close_up(grid, spacing.pitch * !spacing.has_touching);
		grid->indent = 0;
		grid->tabs = 0;
		ft_print(&reading->maze->reading, ", parted by blanks");
	}
	else if (asked == SPACING_UNKNOWN && (may_be_spaced(grid, spacing)
			|| (grid->rows > 1 && !top.has_touching && top.most_in_row > 3)))
		ft_print(&reading->maze->warning, "each blank is read as floor; "
			"--spaced reads them as parting the cells");
}
