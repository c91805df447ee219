/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

void	walls_open(t_walls *walls, t_pool *pool, int64_t width, int64_t height)
{
	walls->width = width;
	walls->height = height;
	walls->sides = (uint8_t *)ft_alloc_zero(pool, width, height);
}

int32_t	walls_neighbour(const t_walls *walls, int32_t cell, int direction)
{
	const int64_t	x = cell % walls->width + (direction == EAST) - (direction
			== WEST);
	const int64_t	y = cell / walls->width + (direction == SOUTH) - (direction
			== NORTH);

	if (x < 0 || y < 0 || x >= walls->width || y >= walls->height)
		return (NO_ROOM);
	return ((int32_t)(y * walls->width + x));
}

/* The twelve walls inside: the centre's four, and two beside each neighbour. */
bool	walls_open_around(const t_walls *walls, int32_t cell)
{
	int32_t	next;
	int		direction;

	if (walls->sides[cell] & SIDES_ALL)
		return (false);
	direction = 0;
	while (direction < DIRECTIONS)
	{
		next = walls_neighbour(walls, cell, direction);
		if (next == NO_ROOM || walls->sides[next] & SIDES_ALL
			& ~(1 << direction))
			return (false);
		direction++;
	}
	return (true);
}

int32_t	walls_disagreement(const t_walls *walls, int *direction)
{
	const uint8_t	*sides = walls->sides;
	int32_t			cell;
	int32_t			next;

	cell = 0;
	while (cell < walls->width * walls->height)
	{
		*direction = EAST;
		while (*direction <= SOUTH)
		{
			next = walls_neighbour(walls, cell, *direction);
			if (next != NO_ROOM && (sides[cell] >> *direction ^ sides[next]
					>> (*direction + 2) % DIRECTIONS) & 1)
				return (cell);
			++*direction;
		}
		cell++;
	}
	return (NO_ROOM);
}

bool	walls_is_dead_end(const t_walls *walls, int32_t cell)
{
	int32_t	next;
	int		direction;
	int		open_neighbours;

	if (__builtin_popcount(walls->sides[cell]) != DIRECTIONS - 1)
		return (false);
	open_neighbours = 0;
	direction = 0;
	while (direction < DIRECTIONS)
	{
		next = walls_neighbour(walls, cell, direction++);
		open_neighbours += next != NO_ROOM && walls->sides[next] != SIDES_ALL;
	}
	return (open_neighbours > 1);
}
