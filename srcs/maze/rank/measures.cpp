/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   measures.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

static int	is_floor(const t_maze *maze, int64_t x, int64_t y)
{
	return (maze_cells(maze)[y * maze->width + x] & CELL_FLOOR);
}

int64_t	border_wall_share(const t_maze *maze, bool has_bottom)
{
	int64_t	floor;
	int64_t	at;

	floor = 0;
	at = maze->width;
	while (at-- > 0)
		floor += is_floor(maze, at, 0)
			+ is_floor(maze, at, has_bottom * (maze->height - 1));
	at = maze->height;
	while (at-- > 0)
		floor += is_floor(maze, 0, at) + is_floor(maze, maze->width - 1, at);
	return (1000 - 500 * floor / (maze->width + maze->height));
}

/* Thick walls and open rooms both have squares that are all alike. */
int64_t	corridor_share(const t_maze *maze)
{
	int64_t	mixed;
	int64_t	x;
	int64_t	y;

	mixed = 0;
	y = maze->height;
	while (--y > 0)
	{
		x = maze->width;
		while (--x > 0)
			mixed += (is_floor(maze, x, y) + is_floor(maze, x - 1, y)
					+ is_floor(maze, x, y - 1)
					+ is_floor(maze, x - 1, y - 1)) % 4 != 0;
	}
	return (1000 * mixed / ft_max(1, (maze->width - 1) * (maze->height - 1)));
}

/* `steps` is one more than the distance, and 0 where none is known. */
static void	reach_neighbours(const t_maze *maze, int32_t *steps, t_ints *queue,
	int32_t cell)
{
	int32_t	next;
	int		direction;

	direction = DIRECTIONS;
	while (direction-- > 0)
	{
		next = maze_step(maze, cell, direction);
		if (steps[next])
			continue ;
		steps[next] = steps[cell] + 1;
		queue->at[queue->count++] = next;
	}
}

int64_t	search_floor(const t_maze *maze, t_pool *pool, int64_t *share)
{
	int32_t	*steps;
	t_ints	queue;
	size_t	at;
	int64_t	answer;

	steps = (int32_t *)ft_alloc_zero(pool, maze->cells.size, sizeof(*steps));
	ft_zero(&queue, sizeof(queue));
	ft_ints_reserve(pool, &queue, maze->cells.size);
	ft_ints_push(pool, &queue, first_cell(maze, CELL_START));
	steps[queue.at[0]] = 1;
	answer = NO_ROUTE_FOUND;
	at = 0;
	while (at < queue.count)
	{
		if (answer < 0 && maze_cells(maze)[queue.at[at]] & CELL_EXIT)
			answer = steps[queue.at[at]] - 1;
		reach_neighbours(maze, steps, &queue, queue.at[at++]);
	}
	*share = 1000 * (int64_t)queue.count / count_cells(maze, CELL_FLOOR);
	return (answer);
}
