/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   char_grid_read.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* The line's symbols, with blanks for any words or arrows beside the row. */
static t_slice	row_of_line(t_char_grid *grid, t_slice line)
{
	const t_alphabet	*alphabet = &grid->sample->alphabet;
	t_slice				before;
	t_slice				after;
	t_slice				row;

	after = line;
	if (alphabet->right < alphabet->left + NARROWEST_WITH_WORDS
		|| line.size <= alphabet->right - alphabet->left)
		return (symbols_of_line(grid, line));
	before = take_characters(&after, alphabet->left);
	take_characters(&after, alphabet->right - alphabet->left);
	if (is_words(alphabet, after))
		line.size -= after.size;
	row = symbols_of_line(grid, line);
	if (is_words(alphabet, before))
		ft_fill(grid->line.data, ' ', ft_min(alphabet->left, row.size));
	return (row);
}

/*
** Whether a note ends the maze, and if so reads on: more rows may be another
** maze, or this one's. Among digits a few numbers are a short row, unless the
** size above says that the rows are over.
*/
static bool	read_foot(t_char_grid *grid, t_slice line)
{
	const t_alphabet	*alphabet = &grid->sample->alphabet;
	const int64_t		limit = grid->io->in.taken + FT_LINE_LIMIT;
	const int64_t		*size = grid->head.at;
	int64_t				numbers[4];
	t_place				counts;

	if (!is_note(alphabet, line) && !(grid->is_even
			&& (grid->rows == size[0] || grid->rows == size[1])
			&& line_numbers(line, " \t,", numbers,
				(int)ft_min(4, grid->width - 1)) > 1))
		return (false);
	numbers_add(&grid->foot, line);
	while (grid->io->in.taken < limit && maze_next_line(grid->io, &line))
	{
		counts = alphabet_count(alphabet, line);
		if ((!numbers_add(&grid->foot, line) || grid->foot.count != 4)
			&& counts.x > 2 && counts.x > counts.y)
			warn_of_more_rows(grid);
	}
	return (true);
}

/* The next line that is not empty. It counts the blanks in those before it. */
static bool	next_row(t_char_grid *grid, t_slice *line)
{
	const t_reader	*in = &grid->io->in;
	const int64_t	before = in->taken - in->line;
	const bool		is_read = maze_next_line(grid->io, line);

	grid->blanks_around[grid->rows > 0] = in->taken - in->line - before
		- is_read * (int64_t)line->size;
	return (is_read);
}

bool	char_grid_read(t_char_grid *grid)
{
	t_io	*io;
	t_slice	line;

	io = grid->io;
	while (io->error.size == 0 && next_row(grid, &line))
	{
		if (grid->rows > 0 && read_foot(grid, line))
			break ;
		line = ft_drop(row_of_line(grid, line),
				row_number_size(&grid->sample->row_numbers, line));
		grid->full_width = ft_max(grid->full_width, line.size);
		if (split_line(grid, line)
			&& io->in.taken > 32 * (int64_t)(FT_LINE_LIMIT + grid->text.size))
			ft_refuse_at(io, io->in.line,
				"the text goes on for too long without any cells");
	}
	if (grid->rows == 0 && grid->separator == SEPARATOR_LIST)
		ft_refuse_at(io, io->in.line, "the list has no whole row of cells; "
			"--packed reads the text as a drawing");
	if (grid->rows == 0)
		ft_refuse_at(io, 1, "no maze: the input is empty");
	return (io->error.size == 0);
}

void	symbols_count(t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;

	text = char_grid_text(grid);
	while (text.size > 0)
	{
		row = ft_drop(ft_next_line(&text), grid->indent);
		while (row.size-- > 0)
			grid->symbols[(uint8_t)row.data[row.size]].count++;
	}
}
