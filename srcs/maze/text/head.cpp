/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   head.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* A number n also fits 2n + 1: n of floor, with walls between and round. */
static bool	fits_side(int64_t said, int64_t side)
{
	return (said == side || (said > 1 && 2 * said + 1 == side));
}

/*
** Files differ on whether rows or columns come first, so either number may be
** the height. One number alone may be the width. No size is 0, or all 1.
*/
bool	head_fits(const t_head *head, const t_maze *maze)
{
	const int64_t	first = head->numbers[0];
	const int64_t	second = head->numbers[head->count > 1];

	if (head->count == 0 || ft_min(first, second) == 0
		|| ft_max(first, second) == 1 || ft_max(first, second) > MAZE_SIDE_LIMIT
		|| (head->count > 2 && head->count < HEAD_NUMBERS))
		return (false);
	return (fits_side(first, maze->height) || fits_side(second, maze->height)
		|| (head->count == 1 && first == maze->width));
}

/* The ends follow the size, in its order: x y, or row and column. */
bool	head_place_ends(const t_head *head, const t_reading *reading)
{
	const int64_t	*said = head->numbers;
	const t_maze	*maze = reading->maze;
	const int		swaps = said[0] != maze->width && said[1] == maze->width;

	if (head->count < HEAD_NUMBERS
		|| first_cell(maze, CELL_START | CELL_EXIT) != NO_ROOM)
		return (true);
	if (maze->height != said[!swaps])
		return (ft_refuse_at(reading->io, reading->io->in.line, "%l rows, "
				"where the header says %l", maze->height, said[!swaps]));
	if (maze->format == FORMAT_BLOCKS && said[0] == said[1]
		&& (said[2] != said[3] || said[4] != said[5]))
		ft_fail(&reading->maze->warning, "the ends above the maze are read as "
			"column and row; --from and --to give others");
	return (ends_from_file(reading, place_at(said[2 + swaps], said[3 - swaps]),
			place_at(said[4 + swaps], said[5 - swaps])));
}
