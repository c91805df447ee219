/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   head_ends.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

static bool	is_floor(const t_maze *maze, int64_t x, int64_t y)
{
	return (box_holds(box_at(0, 0, maze->width, maze->height), x, y)
		&& maze_cells(maze)[y * maze->width + x] & CELL_FLOOR);
}

/* Whether both ends are floor, if the top left cell is numbered `origin`. */
static bool	are_floor(const t_maze *maze, const t_place *ends, int origin)
{
	return (is_floor(maze, ends[0].x - origin, ends[0].y - origin)
		&& is_floor(maze, ends[1].x - origin, ends[1].y - origin));
}

/*
** They count from 0, unless only counting from 1 puts them on floor. From 0 is
** the rule for digits; other mazes warn wherever another reading fits too.
*/
static bool	place_ends(const t_reading *reading, const t_place *ends, int swaps)
{
	static const char	*orders[] = {"column and row", "row and column"};
	t_maze				*maze;
	bool				may_swap;
	int					origin;

	maze = reading->maze;
	origin = are_floor(maze, ends, 1) && !are_floor(maze, ends, 0);
	may_swap = maze->width == maze->height
		&& (ends[0].x != ends[0].y || ends[1].x != ends[1].y);
	if ((maze->format == FORMAT_DIGITS && origin == 1)
		|| (maze->format == FORMAT_BLOCKS
			&& (may_swap || (origin == 0 && are_floor(maze, ends, 1)))))
		ft_fail(&maze->warning, "the ends above the maze are read as %s, from "
			"%d; --from and --to give others", orders[swaps], origin);
	return (ends_from_file(reading,
			place_at(ends[0].x - origin, ends[0].y - origin),
			place_at(ends[1].x - origin, ends[1].y - origin)));
}

/* The ends follow the size, in its order: x y, or row and column. */
bool	head_place_ends(const t_head *head, const t_reading *reading)
{
	const int64_t	*said = head->numbers;
	const t_maze	*maze = reading->maze;
	const int		swaps = said[0] != maze->width && said[1] == maze->width;
	t_place			ends[2];

	if (head->count < HEAD_NUMBERS
		|| first_cell(maze, CELL_START | CELL_EXIT) != NO_ROOM)
		return (true);
	if (maze->height != said[!swaps])
		return (ft_refuse_at(reading->io, reading->io->in.line, "%l rows, "
				"where the header says %l", maze->height, said[!swaps]));
	ends[0] = place_at(said[2 + swaps], said[3 - swaps]);
	ends[1] = place_at(said[4 + swaps], said[5 - swaps]);
	return (place_ends(reading, ends, swaps));
}
