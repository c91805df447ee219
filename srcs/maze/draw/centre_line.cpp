/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   centre_line.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/*
** A shortest route hugs the walls of a wide corridor. What is drawn in its
** place is the cheapest route near it, where a step costs more near a wall.
*/

#define SAMPLES 63
#define WIDEST 120
#define COST_AT_WALL 1048576

/* The shorter of the runs of floor that cross in the cell. */
static int64_t	width_at(const t_maze *maze, int32_t cell)
{
	int64_t	runs[2];
	int32_t	at;
	int		way;

	runs[0] = 1;
	runs[1] = 1;
	way = -1;
	while (++way < DIRECTIONS)
	{
		at = cell;
		while (runs[way % 2] < WIDEST && maze_step(maze, at, way) != at)
		{
			at = maze_step(maze, at, way);
			runs[way % 2]++;
		}
	}
	return (ft_min(runs[0], runs[1]));
}

/* Dijkstra's search from the end. `ways` gets 1 + the direction towards it. */
static void	search(const t_centre_line *line, uint8_t *ways)
{
	t_heap			heap;
	t_heap_entry	from;
	int32_t			next;
	int				way;

	ft_zero(&heap, sizeof(heap));
	ways[line->cells[line->count - 1]] = 1;
	ft_heap_push(line->pool, &heap, 0, line->cells[line->count - 1]);
	while (!ways[line->cells[0]])
	{
		from = ft_heap_pop(&heap);
		way = -1;
		while (++way < DIRECTIONS)
		{
			next = maze_step(line->maze, from.value, way);
			if (ways[next] || !line->clearance[next])
				continue ;
			ways[next] = (uint8_t)(1 + (way + 2) % DIRECTIONS);
			ft_heap_push(line->pool, &heap, from.key + COST_AT_WALL
				/ line->clearance[next] / line->clearance[next], next);
		}
	}
}

static void	follow_ridge(t_centre_line *line)
{
	uint8_t	*ways;
	t_ints	cells;
	int32_t	cell;

	ways = (uint8_t *)ft_alloc_zero(line->pool, line->maze->cells.size, 1);
	search(line, ways);
	ft_zero(&cells, sizeof(cells));
	cell = line->cells[0];
	ft_ints_push(line->pool, &cells, cell);
	while (cell != line->cells[line->count - 1])
	{
		cell = maze_step(line->maze, cell, ways[cell] - 1);
		ft_ints_push(line->pool, &cells, cell);
	}
	ft_free(line->pool, ways);
	line->cells = cells.at;
	line->count = cells.count;
}

/* An end at the side of an opening is drawn where its disc has room. */
static void	trim_ends(t_centre_line *line)
{
	const int64_t	room = (line->corridor + 2) / 3;
	int64_t			left;

	left = line->corridor;
	while (left-- > 0 && (int64_t)line->count > 2 * line->corridor)
	{
		if (line->clearance[line->cells[line->count - 1]] < room)
			line->count--;
		if (line->clearance[line->cells[0]] < room)
		{
			line->cells++;
			line->count--;
		}
	}
}

/* The route of a walker that has wandered is drawn as it is. */
void	centre_line_find(t_centre_line *line, const t_maze *maze,
	const t_trail *trail, t_pool *pool)
{
	int64_t	widths[SAMPLES];
	int64_t	at;

	line->maze = maze;
	line->pool = pool;
	line->cells = trail->route.at;
	line->count = trail->route.count;
	if ((maze->format != FORMAT_PNG && maze->format != FORMAT_PBM)
		|| trail->walked + 1 != (int64_t)line->count)
		return ;
	at = -1;
	while (++at < SAMPLES)
		widths[at] = width_at(maze, line->cells[at * trail->walked / SAMPLES]);
	ft_sort(widths, SAMPLES);
	line->corridor = widths[SAMPLES / 4];
	if (line->corridor < 3)
		return ;
	clearance_find(line);
	follow_ridge(line);
	trim_ends(line);
}
