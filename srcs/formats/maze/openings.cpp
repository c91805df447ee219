/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   openings.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

/* Where walls are cells, any floor in the border is an opening. */
void	openings_mark(t_maze *maze)
{
	int64_t	cell;
	int64_t	y;

	y = 0;
	while (y < maze->height)
	{
		cell = y * maze->width;
		while (cell < (y + 1) * maze->width)
		{
			if (maze->cells.data[cell] & CELL_FLOOR)
				maze->cells.data[cell] |= CELL_OPENING;
			if (y > 0 && y < maze->height - 1 && cell == y * maze->width)
				cell += ft_max(maze->width - 2, 0);
			cell++;
		}
		y++;
	}
}

static void	join(t_maze *maze, t_pool *pool, t_ints *opening, t_place place)
{
	const int64_t	cell = place.y * maze->width + place.x;

	if (place.x < 0 || place.x >= maze->width || place.y < 0
		|| place.y >= maze->height || !(maze->cells.data[cell] & CELL_OPENING))
		return ;
	maze->cells.data[cell] &= ~CELL_OPENING;
	ft_ints_push(pool, opening, (int32_t)cell);
}

/* Collects a gap that may be several cells wide; false if it holds an end. */
static bool	collect(t_maze *maze, t_pool *pool, t_ints *opening, int64_t first)
{
	t_place	place;
	size_t	at;
	int		bits;

	opening->count = 0;
	join(maze, pool, opening,
		place_at(first % maze->width, first / maze->width));
	bits = 0;
	at = 0;
	while (at < opening->count)
	{
		bits |= maze->cells.data[opening->at[at]];
		place = place_at(opening->at[at] % maze->width,
				opening->at[at] / maze->width);
		at++;
		if (maze->pitch > 0)
			break ;
		join(maze, pool, opening, place_at(place.x - 1, place.y));
		join(maze, pool, opening, place_at(place.x + 1, place.y));
		join(maze, pool, opening, place_at(place.x, place.y - 1));
		join(maze, pool, opening, place_at(place.x, place.y + 1));
	}
	return (!(bits & (CELL_START | CELL_EXIT)));
}

void	openings_find(t_openings *openings, t_pool *pool, t_maze *maze)
{
	size_t	cell;

	ft_zero(openings, sizeof(*openings));
	cell = 0;
	while (cell < maze->cells.size)
	{
		if (maze->cells.data[cell] & CELL_OPENING)
			openings->count += collect(maze, pool,
					openings->cells + ft_min(openings->count, 2),
					(int64_t)cell);
		cell++;
	}
}
