/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

t_slice	sheet_text(const t_sheet *sheet)
{
	return (ft_slice(sheet->text.data, sheet->text.size));
}

/* For a message: the whole character, where it takes several bytes. */
t_slice	character_at(t_slice line, size_t at)
{
	line = ft_drop(line, at);
	return (ft_take(line, ft_max(ft_utf8_size(line), 1)));
}

/* Nobody can say how many cells a tab is, so tabs may only shift every row. */
static bool	keeps_margin(t_sheet *sheet, t_io *io, t_slice blanks)
{
	while (blanks.size > 0 && blanks.data[blanks.size - 1] != '\t')
		blanks.size--;
	if (sheet->first_line == 0)
		sheet->margin = blanks.size;
	if (sheet->margin == blanks.size)
		return (true);
	return (ft_refuse_at(io, io->in.line, "tabs indent this row and the "
			"first one differently; draw the maze with spaces"));
}

/* Keeps the empty lines before this one, so line numbers can be told later. */
static bool	add_line(t_sheet *sheet, t_io *io, t_slice line, size_t indent)
{
	int64_t	gap;

	if (sheet->first_line == 0)
	{
		sheet->first_line = io->in.line;
		sheet->last_line = io->in.line;
		sheet->indent = indent;
	}
	sheet->indent = ft_min(sheet->indent, indent);
	sheet->width = ft_max(sheet->width, line.size);
	if (!maze_fits(io, (int64_t)sheet->width, io->in.line - sheet->first_line
			+ 1))
		return (false);
	gap = io->in.line - sheet->last_line;
	sheet->last_line = io->in.line;
	ft_fill(ft_bytes_extend(&io->pool, &sheet->text, gap), '\n', gap);
	ft_bytes_add(&io->pool, &sheet->text, line);
	return (true);
}

/* The legend says, for an error, what the allowed characters stand for. */
bool	sheet_read(t_sheet *sheet, t_io *io, const char *allowed,
		const char *legend)
{
	t_slice	line;
	size_t	indent;
	size_t	valid;

	ft_zero(sheet, sizeof(*sheet));
	while (maze_next_line(io, &line))
	{
		indent = ft_span(line, " \t");
		line.size = indent + ft_trim(line).size;
		valid = indent + ft_span(ft_drop(line, indent), allowed);
		if (valid < line.size)
			return (ft_refuse_at(io, io->in.line,
					"column %l: %q is not %s (--format names another format)",
					(int64_t)valid + 1, character_at(line, valid),
					legend));
		if (!keeps_margin(sheet, io, ft_take(line, indent))
			|| !add_line(sheet, io, line, indent))
			return (false);
	}
	if (sheet->first_line == 0)
		ft_refuse(io, "line 1: no maze: the input is empty");
	return (io->error.size == 0);
}
