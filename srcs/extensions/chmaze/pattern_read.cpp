/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pattern_read.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

/* Takes the rows that stand whole in the buffer, each on a line of its own. */
static void	take_plain_rows(t_case_reader *reader)
{
	const t_slice	unread = ft_peek(&reader->io->in, 0);
	const size_t	columns = reader->maze->columns;
	const int64_t	most = ft_min(reader->maze->rows - reader->row,
			(int64_t)(unread.size / (columns + 1)));
	unsigned char	*row;
	int64_t			count;

	count = 0;
	row = NULL;
	while (count < most && unread.data[count * (columns + 1) + columns] == '\n')
	{
		if (!row || reader->row % 8 == 0)
			row = tiles_row(reader, (int64_t)columns);
		if (!pack_digits(row++, unread.data + count * (columns + 1), columns))
			break ;
		reader->row++;
		count++;
	}
	ft_skip(&reader->io->in, count * (columns + 1), count);
}

/* Takes the row's digits in runs, as far as nothing else is among them. */
static void	take_runs(t_case_reader *reader)
{
	t_slice	digits;
	int64_t	count;

	reader->column = 0;
	while (!is_narrow(reader->maze) && reader->column < reader->maze->columns)
	{
		count = ft_min(reader->maze->columns - reader->column, DIGIT_RUN);
		digits = ft_peek(&reader->io->in, count);
		if (digits.size < (size_t)count || !pack_digits(tiles_row(reader,
					reader->column + count) + reader->column, digits.data,
				count))
			return ;
		ft_skip(&reader->io->in, count, 0);
		reader->column += count;
	}
}

/* The slow way, which allows blanks before a digit and finds each fault. */
static bool	take_digit(t_case_reader *reader)
{
	t_slice	next;

	next = ft_take(ft_peek_past_blanks(&reader->io->in), 1);
	if (next.size == 0 || *next.data == '\n')
		return (refuse_case(reader,
				"row %l of pattern %l ends after %l of its %l digits",
				reader->row + 1, reader->pattern + 1, reader->column,
				reader->maze->columns));
	if (*next.data != '0' && *next.data != '1')
		return (refuse_case(reader, "%q is neither 0 nor 1", next));
	store_cell(reader, *next.data == '0');
	ft_skip(&reader->io->in, 1, 0);
	reader->column++;
	return (true);
}

static bool	read_row(t_case_reader *reader)
{
	t_slice	next;

	take_runs(reader);
	while (reader->column < reader->maze->columns)
	{
		if (!take_digit(reader))
			return (false);
	}
	next = ft_peek(&reader->io->in, 1);
	if (next.size > 0 && !ft_is_white(next.data[0]))
		return (refuse_case(reader,
				"row %l of pattern %l goes on after its %l digits",
				reader->row + 1, reader->pattern + 1, reader->column));
	reader->row++;
	return (true);
}

bool	read_pattern(t_case_reader *reader)
{
	reader->row = 0;
	while (reader->row < reader->maze->rows)
	{
		if (!skip_white(reader))
			return (false);
		if (!is_narrow(reader->maze))
			take_plain_rows(reader);
		if (reader->row < reader->maze->rows
			&& !(skip_white(reader) && read_row(reader)))
			return (false);
	}
	return (true);
}
