/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   noted_ends.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/*
** Ends that a file gives as numbers. Files differ on whether the row or the
** column comes first, and on whether they count from 0 or 1. A convention has
** bit 0 for counting from 1, and bit 1 for the less likely order.
*/
#define CONVENTIONS 4

static t_place	convert(const t_noted_ends *ends, int end, int convention)
{
	const t_place	said = ends->places[end];
	const int		origin = convention % 2;

	if (ends->is_row_first != convention / 2)
		return (place_at(said.y - origin, said.x - origin));
	return (place_at(said.x - origin, said.y - origin));
}

/* Whether it puts the ends on floor, and is no repeat of an earlier one. */
static bool	suits(const t_maze *maze, const t_noted_ends *ends, int convention)
{
	t_place	place;
	bool	is_new;
	int		end;

	is_new = convention == 0;
	end = 2;
	while (end-- > 0)
	{
		if (ends->places[end].x < 0)
			continue ;
		place = convert(ends, end, convention);
		if (!box_holds(box_at(0, 0, maze->width, maze->height), place.x,
				place.y) || !maze_cells(maze)[place.y * maze->width + place.x])
			return (false);
		is_new |= convention < 2 || place.x != place.y;
	}
	return (is_new);
}

/* The first that suits. A `fixed` form needs no warning if it is the first. */
static int	choose_convention(t_maze *maze, const t_noted_ends *ends,
	bool is_fixed)
{
	static const char	*orders[] = {"column and row", "row and column"};
	int					convention;
	int					chosen;
	int					count;

	chosen = 0;
	count = 0;
	convention = CONVENTIONS;
	while (convention-- > 0)
	{
		if (!suits(maze, ends, convention))
			continue ;
		chosen = convention;
		count++;
	}
	if ((is_fixed && chosen > 0) || (!is_fixed && count > 1))
		ft_fail(&maze->warning, "the ends in the file are read as %s, from %d; "
			"--from and --to give others",
			orders[ends->is_row_first != chosen / 2], chosen % 2);
	return (chosen);
}

/*
** Four numbers below the maze; else those by its size; else those that have
** names. They are likely in the size's own order.
*/
static void	find_ends(t_noted_ends *ends, const t_char_grid *grid,
	const t_maze *maze, const t_head_form *form)
{
	const int64_t	*said = grid->head.at + form->ends_at;

	ft_copy(ends, &grid->sample->named_ends, sizeof(*ends));
	if (grid->foot.count == 4)
		said = grid->foot.at;
	else if (form->ends == 0)
		return ;
	ends->places[0] = place_at(said[0], said[1]);
	if (grid->foot.count == 4 || form->ends == 2)
		ends->places[1] = place_at(said[2], said[3]);
	ends->is_row_first = form->count == 0
		|| grid->head.at[form->size_at] == maze->height;
}

/* Marks and options come first. Digits fix a form: width, height, x y, x y. */
bool	place_noted_ends(const t_reading *reading, const t_char_grid *grid,
	const t_head_form *form)
{
	const bool		*given = reading->request->given;
	const bool		is_fixed = grid->is_even && form->ends == 2
		&& form->size_at == 0 && grid->head.at[0] == reading->maze->width;
	t_noted_ends	ends;
	int				convention;
	int				end;

	if (first_cell(reading->maze, CELL_START | CELL_EXIT) != NO_ROOM)
		return (true);
	find_ends(&ends, grid, reading->maze, form);
	ends.is_row_first &= !is_fixed;
	if (given[0] && given[1])
		return (true);
	convention = choose_convention(reading->maze, &ends, is_fixed);
	end = -1;
	while (++end < 2)
		if (!given[end] && ends.places[end].x >= 0 && !end_place(reading->maze,
				reading->io, end, convert(&ends, end, convention)))
			return (false);
	return (true);
}
