/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   stacked.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* A file may hold several mazes, one above another. Only one can be solved. */

#define LEAST_ROWS 3

void	warn_of_more_rows(const t_char_grid *grid)
{
	ft_fail(grid->warning, "the maze is read as far as line %l, and not the "
		"rows from line %l on", grid->last_line, grid->io->in.line);
}

void	warn_of_empty_line(const t_char_grid *grid, int64_t line)
{
	ft_fail(grid->warning, "the rows above and below the empty line %l are "
		"read as one maze; if they are two, give them one at a time", line);
}

/* Whether it has two thirds of the top row's symbols, as far as both go. */
static bool	is_like_top(t_slice row, t_slice top)
{
	size_t	drawn;
	size_t	alike;
	size_t	at;

	drawn = 0;
	alike = 0;
	at = ft_min(row.size, top.size);
	while (at-- > 0)
	{
		drawn += top.data[at] != ' ';
		alike += top.data[at] != ' ' && row.data[at] == top.data[at];
	}
	return (3 * alike >= 2 * drawn);
}

static t_slice	last_row(t_slice text)
{
	size_t	at;

	at = text.size;
	while (at > 0 && text.data[at - 1] != '\n')
		at--;
	return (ft_drop(text, at));
}

/* Inside a maze, two rows in turn are hardly both like its outer wall. */
void	doubt_empty_line(t_char_grid *grid, t_slice row)
{
	const bool	follows_empty = grid->io->in.line > grid->last_line + 1;
	t_slice		text;
	t_slice		top;

	if (grid->separator == SEPARATOR_LIST)
		return ;
	text = ft_slice(grid->text.data, grid->text.size);
	if (follows_empty && grid->rows_in_turn >= LEAST_ROWS)
	{
		top = ft_take(text, ft_find(text, '\n'));
		if (is_like_top(last_row(text), top) && is_like_top(row, top))
			warn_of_empty_line(grid, grid->last_line + 1);
	}
	if (follows_empty)
		grid->rows_in_turn = 0;
	grid->rows_in_turn++;
}
