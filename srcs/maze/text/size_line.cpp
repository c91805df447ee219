/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   size_line.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/*
** A maze may have its size on a line above its rows, as `9`, `9 11` or `9x11`.
** In `digits`, two more lines may give the start and the end, each as `x y`.
** The trouble is that rows can be numbers too: `101` and `1 0` are rows.
*/

/* Empty lines are no rows. */
int64_t	count_rows(t_slice text)
{
	int64_t	rows;

	rows = 0;
	while (next_full_line(&text).size > 0)
		rows++;
	return (rows);
}

/*
** Whether the numbers of the `first` line are a size, and not the top row.
** No size is 0. Two numbers are a size unless they are `1 1`. One number is a
** size if it has a digit that no row has, or equals the number of rows below it
** or the width of the next. In `digits`, where rows are equally wide, a number
** with as many digits as the next row is always a row.
*/
static bool	is_size(const t_size_line *size, t_slice first, t_slice rest,
	bool is_digits)
{
	const int64_t	rows = count_rows(rest);
	t_slice			next;
	int64_t			width;

	next = next_full_line(&rest);
	if (size->numbers[0] == 0)
		return (false);
	if (size->count == 2)
		return (size->numbers[1] > 0 && (size->numbers[0] > 1
				|| size->numbers[1] > 1));
	if (!is_digits)
		return (ft_span(first, "01") < first.size || size->numbers[0] == rows
			|| size->numbers[0] == (int64_t)next.size);
	width = 0;
	while (next.size-- > 0)
		width += !ft_is_blank(next.data[next.size]) && next.data[next.size]
			!= ',';
	return (width != (int64_t)first.size && (ft_span(first, "0123") < first.size
			|| size->numbers[0] == width || size->numbers[0] == rows));
}

/*
** Whether the next two lines, if they are pairs, are the start and the end. In
** a maze that is 2 wide they could be rows. They are, if the size has a 2,
** its other number counts all the lines, and a third pair follows.
*/
static bool	has_ends(t_size_line *size, t_slice rest)
{
	const int64_t	rows = count_rows(rest);
	int64_t			pairs[6];

	if (size->count != 2 || line_numbers(next_full_line(&rest), " \t", pairs, 2)
		!= 2 || line_numbers(next_full_line(&rest), " \t", pairs + 2, 2) != 2)
		return (false);
	size->ends[0] = place_at(pairs[0], pairs[1]);
	size->ends[1] = place_at(pairs[2], pairs[3]);
	return (rows == 2 || ft_min(size->numbers[0], size->numbers[1]) != 2
		|| rows != size->numbers[0] + size->numbers[1] - 2
		|| line_numbers(next_full_line(&rest), " \t", pairs + 4, 2) != 2);
}

/* Reads past the lines before the rows, if there are any. */
bool	size_line_read(t_size_line *size, t_io *io, bool is_digits)
{
	const t_slice	sample = maze_sample(io);
	t_slice			rest;
	t_slice			line;

	ft_zero(size, sizeof(*size));
	rest = sample;
	line = next_full_line(&rest);
	if (after_size_line(sample).size < sample.size)
		size->count = line_numbers(line, " \t,xX", size->numbers, 2);
	if (size->count > 0 && !is_size(size, line, rest, is_digits))
		size->count = 0;
	if (size->count == 0)
		return (true);
	size->has_ends = is_digits && has_ends(size, rest);
	maze_next_line(io, &line);
	size->line = io->in.line;
	if (size->count == 2 && !maze_fits(io, size->numbers[0], size->numbers[1]))
		return (false);
	if (size->has_ends && maze_next_line(io, &line))
		maze_next_line(io, &line);
	return (io->error.size == 0);
}

/*
** Checks the size against the rows that were read, and marks the ends. Files
** differ on whether rows or columns come first, so either number may be the
** height. A number n also fits 2n + 1 rows: n of floor, with walls between and
** around them. One number alone may be the width. With ends, the order is
** fixed: width, then height.
*/
bool	size_line_apply(const t_size_line *size, const t_reading *reading)
{
	const int64_t	*said = size->numbers;
	const int64_t	other = said[size->count == 2];
	t_maze			*maze;

	maze = reading->maze;
	if (size->has_ends && maze->height != said[1])
		return (ft_refuse_at(reading->io, reading->io->in.line,
				"%l rows, where the header says %l", maze->height, said[1]));
	if (size->count > 0 && said[0] != maze->height && other != maze->height
		&& 2 * said[0] + 1 != maze->height && 2 * other + 1 != maze->height
		&& (size->count == 2 || said[0] != maze->width))
		return (ft_refuse_at(reading->io, size->line,
				"this size does not fit the %l rows of %l cells that follow",
				maze->height, maze->width));
	if (size->count > 0)
		ft_print(&maze->reading, "; line %l is its size", size->line);
	return (!size->has_ends
		|| ends_from_file(reading, size->ends[0], size->ends[1]));
}
