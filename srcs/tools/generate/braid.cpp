/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   braid.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "a_maze_ing.h"

void	toggle_wall(t_walls *walls, int32_t cell, int direction)
{
	walls->sides[cell] ^= 1 << direction;
	walls->sides[walls_neighbour(walls, cell, direction)] ^= 1 << (direction
			+ 2) % DIRECTIONS;
}

/*
** Whether the cell lies in an open area of 3 x 3, at its middle or beside it.
*/
static bool	is_in_open_area(const t_walls *walls, int32_t cell)
{
	int64_t	middle;
	int		place;

	place = 0;
	while (place < 9)
	{
		middle = cell + (place / 3 - 1) * walls->width + place % 3 - 1;
		if (middle >= 0 && middle < walls->width * walls->height
			&& walls_open_around(walls, (int32_t)middle))
			return (true);
		place++;
	}
	return (false);
}

/* Opens one of the cell's walls, where the rules allow that of any. */
static bool	open_wall(t_walls *walls, int32_t cell, t_random *random)
{
	const int	first = (int)random_between(random, 0, DIRECTIONS - 1);
	int			tried;
	int			direction;
	int32_t		next;

	tried = 0;
	while (tried < DIRECTIONS && walls->sides[cell] != SIDES_ALL)
	{
		direction = (first + tried++) % DIRECTIONS;
		next = walls_neighbour(walls, cell, direction);
		if (!(walls->sides[cell] >> direction & 1) || next == NO_ROOM
			|| walls->sides[next] == SIDES_ALL)
			continue ;
		toggle_wall(walls, cell, direction);
		if (!is_in_open_area(walls, cell))
			return (true);
		toggle_wall(walls, cell, direction);
	}
	return (false);
}

/*
** Each wall that is opened in a tree makes a loop. A small maze may need more.
*/
bool	braid(t_walls *walls, t_random *random)
{
	const int64_t	cells = walls->width * walls->height;
	int64_t			loops;
	int32_t			cell;

	loops = 0;
	cell = 0;
	while (cell < cells)
	{
		if (walls_is_dead_end(walls, cell))
		{
			if (!open_wall(walls, cell, random))
				return (false);
			loops++;
		}
		cell++;
	}
	while (loops < FEWEST_LOOPS)
		loops += open_wall(walls, (int32_t)random_between(random, 0, cells - 1),
				random);
	return (true);
}
