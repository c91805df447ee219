/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   clearance.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/*
** The chessboard distance transform of the floor near the route, by
** breadth-first search, so that it costs the route's area and not the maze's.
*/

#define UNKNOWN 0xff

static void	add_to_band(const t_centre_line *line, t_ints *band, int32_t cell)
{
	if (line->clearance[cell] != UNKNOWN)
		ft_ints_push(line->pool, band, cell);
	line->clearance[cell] = UNKNOWN;
}

/* Lists the floor out to the far side of the route's corridors. */
static void	find_band(const t_centre_line *line, t_ints *band)
{
	size_t	at;
	size_t	layer_end;
	int64_t	depth;
	int		way;

	at = 0;
	while (at < line->count)
		add_to_band(line, band, line->cells[at++]);
	at = 0;
	depth = 0;
	while (depth++ < 2 * line->corridor)
	{
		layer_end = band->count;
		while (at < layer_end)
		{
			way = DIRECTIONS;
			while (way-- > 0)
				add_to_band(line, band, maze_step(line->maze, band->at[at],
						way));
			at++;
		}
	}
}

static bool	is_at_edge(const t_centre_line *line, int32_t cell)
{
	const int64_t	width = line->maze->width;
	const uint8_t	*at = line->clearance + cell;

	return (cell < width || cell + width >= (int64_t)line->maze->cells.size
		|| cell % width == 0 || cell % width == width - 1
		|| !at[-width - 1] || !at[-width] || !at[-width + 1] || !at[-1]
		|| !at[1] || !at[width - 1] || !at[width] || !at[width + 1]);
}

/* Only cells off the picture's edge are still UNKNOWN, so no row wraps. */
static void	spread(const t_centre_line *line, t_ints *queue, int32_t cell)
{
	int64_t	next;
	int		around;

	around = -1;
	while (++around < 9)
	{
		next = cell + (around / 3 - 1) * line->maze->width + around % 3 - 1;
		if (next < 0 || next >= (int64_t)line->maze->cells.size
			|| line->clearance[next] != UNKNOWN)
			continue ;
		line->clearance[next] = (uint8_t)ft_min(line->clearance[cell] + 1,
				UNKNOWN - 1);
		ft_ints_push(line->pool, queue, (int32_t)next);
	}
}

/* It is 1 beside a wall, and 0 in one or far from the route. */
void	clearance_find(t_centre_line *line)
{
	t_ints	cells;
	size_t	count;
	size_t	at;

	line->clearance = (uint8_t *)ft_alloc_zero(line->pool,
			line->maze->cells.size, 1);
	ft_zero(&cells, sizeof(cells));
	find_band(line, &cells);
	count = cells.count;
	cells.count = 0;
	at = 0;
	while (at < count)
	{
		if (is_at_edge(line, cells.at[at]))
		{
			line->clearance[cells.at[at]] = 1;
			cells.at[cells.count++] = cells.at[at];
		}
		at++;
	}
	at = 0;
	while (at < cells.count)
		spread(line, &cells, cells.at[at++]);
	ft_ints_free(line->pool, &cells);
}
