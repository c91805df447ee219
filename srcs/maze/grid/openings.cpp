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

#include "grid.h"

/* Sets the bit in each border cell that is `with` one and `without` another. */
void	border_mark(t_maze *maze, int with, int without, int bit)
{
	uint8_t	*cell;
	int64_t	index;

	index = border_size(maze);
	while (index-- > 0)
	{
		cell = maze_cells(maze) + border_cell(maze, index);
		if (*cell & with && !(*cell & without))
			*cell |= bit;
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
		if (maze->has_thin_walls)
			break ;
		join(maze, pool, opening, place_at(place.x - 1, place.y));
		join(maze, pool, opening, place_at(place.x + 1, place.y));
		join(maze, pool, opening, place_at(place.x, place.y - 1));
		join(maze, pool, opening, place_at(place.x, place.y + 1));
	}
	return (!(bits & (CELL_START | CELL_EXIT)));
}

/* In reading order. Inside a box's row, only its two ends are in the border. */
void	openings_find(t_openings *openings, t_pool *pool, t_maze *maze)
{
	const t_box	box = maze->box;
	int64_t		x;
	int64_t		y;

	ft_zero(openings, sizeof(*openings));
	y = box.top;
	while (y < box.bottom)
	{
		x = box.left;
		while (x < box.right)
		{
			if (maze_cells(maze)[y * maze->width + x] & CELL_OPENING)
				openings->count += collect(maze, pool, openings->cells
						+ ft_min(openings->count, 2), y * maze->width + x);
			if (x++ == box.left && y > box.top && y < box.bottom - 1
				&& maze->gaps.count == 0)
				x = ft_max(x, box.right - 1);
		}
		y++;
	}
}
