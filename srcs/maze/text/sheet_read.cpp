/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet_read.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

/* Tabs part cells too, where one stands between two in the first row. */
t_parting	parting_of(t_slice sample, bool is_digits)
{
	t_slice	rest;
	t_slice	first;

	rest = sample;
	first = next_full_line(&rest);
	if (is_list(sample))
		return (PARTED_AS_LIST);
	if (ft_contains(first, ",") || ft_contains(first, ";"))
		return (PARTED_BY_COMMAS);
	if (is_digits)
		return (PARTED_BY_BLANKS);
	if (ft_contains(first, "\t"))
		return (PARTED_BY_COMMAS);
	return (PARTED_BY_NOTHING);
}

/* A comma may end the row. An empty field is a blank. */
static bool	part_by_commas(t_sheet *sheet, t_slice line)
{
	size_t	size;

	while (line.size > 0)
	{
		size = 0;
		while (size < line.size && line.data[size] != ','
			&& line.data[size] != ';' && (line.data[size] != '\t'
				|| sheet->is_even))
			size++;
		if (!add_field(sheet, ft_trim(ft_take(line, size))))
			return (false);
		line = ft_drop(line, size + 1);
	}
	return (true);
}

static void	part_by_blanks(t_sheet *sheet, t_slice line)
{
	while (line.size > 0)
	{
		if (!ft_is_blank(*line.data))
			ft_bytes_add(&sheet->io->pool, &sheet->row, ft_take(line, 1));
		line = ft_drop(line, 1);
	}
}

static bool	part_line(t_sheet *sheet, t_slice line)
{
	while (line.size > 0 && ft_is_blank(line.data[line.size - 1]))
		line.size--;
	if (line.size == 0)
		return (true);
	if (sheet->parting == PARTED_BY_NOTHING)
		return (sheet_add_row(sheet, line));
	if (sheet->parting == PARTED_AS_LIST)
		return (part_list(sheet, line));
	sheet->row.size = 0;
	if (sheet->parting == PARTED_BY_BLANKS)
		part_by_blanks(sheet, line);
	else if (!part_by_commas(sheet, line))
		return (false);
	return (sheet_add_row(sheet, ft_slice(sheet->row.data, sheet->row.size)));
}

bool	sheet_read(t_sheet *sheet)
{
	const int64_t	head_lines = sheet->io->in.line;
	t_io			*io;
	t_slice			line;

	io = sheet->io;
	while (maze_next_line(io, &line))
	{
		if (!part_line(sheet, symbols_of_line(sheet, line)))
			return (false);
		if (io->in.taken > 16 * (int64_t)(FT_LINE_LIMIT + sheet->text.size))
			return (ft_refuse_at(io, io->in.line,
					"the text goes on for too long without any cells"));
	}
	if (sheet->parting == PARTED_AS_LIST && sheet->row.size > 0)
		ft_refuse_at(io, io->in.line, "the list's last row is not closed");
	if (sheet->rows == 0 && head_lines > 0)
		ft_refuse_at(io, head_lines, "no rows follow the maze's size");
	else if (sheet->rows == 0)
		ft_refuse(io, "line 1: no maze: the input is empty");
	return (io->error.size == 0);
}
