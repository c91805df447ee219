/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_ways.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

/* The steps from the entry to each cell, by breadth-first search. */
int32_t	*audit_distances(const t_walls *walls, t_pool *pool,
	int32_t cell)
{
	int32_t	*steps;
	t_ints	queue;
	size_t	arc;
	int32_t	next;

	steps = (int32_t *)ft_alloc(pool, walls->width * walls->height,
			sizeof(*steps));
	ft_fill(steps, NOT_REACHED, walls->width * walls->height * sizeof(*steps));
	ft_zero(&queue, sizeof(queue));
	ft_ints_push(pool, &queue, cell);
	steps[cell] = 0;
	arc = 0;
	while (arc < DIRECTIONS * queue.count)
	{
		cell = queue.at[arc / DIRECTIONS];
		next = walls_neighbour(walls, cell, (int)(arc % DIRECTIONS));
		if (!(walls->sides[cell] >> arc % DIRECTIONS & 1)
			&& steps[next] == NOT_REACHED)
		{
			steps[next] = steps[cell] + 1;
			ft_ints_push(pool, &queue, next);
		}
		arc++;
	}
	return (steps);
}

/*
** It also counts. A tree has one passage fewer than cells, and each one more
** makes a loop.
*/
bool	audit_connected(t_audit *audit, const int32_t *steps)
{
	const t_walls	*walls = &audit->hex.walls;
	int64_t			half_passages;
	int32_t			cell;
	int				ways;

	half_passages = 0;
	cell = -1;
	while (++cell < walls->width * walls->height)
	{
		ways = DIRECTIONS - __builtin_popcount(walls->sides[cell]);
		if (ways > 0 && steps[cell] == NOT_REACHED)
			return (audit_fail(audit, cell, "is not connected to the entry"));
		half_passages += ways;
		audit->closed += ways == 0;
		audit->dead_ends += ways == 1;
		audit->avoidable += walls_is_dead_end(walls, cell);
	}
	audit->loops = half_passages / 2 - (cell - audit->closed) + 1;
	return (true);
}

/* The cell that the path leads to; NO_ROOM, with the fault, at a wall. */
static int32_t	follow_path(t_audit *audit, const t_hex *hex, int32_t cell)
{
	int	direction;

	while (audit->path < (int64_t)hex->path.size)
	{
		direction = (uint8_t)hex->path.data[audit->path++];
		if (hex->walls.sides[cell] >> direction & 1)
		{
			audit_fail(audit, cell, "has a wall in the way of the path's step "
				"%l, %c", audit->path,
				DIRECTION_LETTERS[direction]);
			return (NO_ROOM);
		}
		cell = walls_neighbour(&hex->walls, cell, direction);
	}
	return (cell);
}

bool	audit_path(t_audit *audit, const int32_t *ends, const int32_t *steps)
{
	const int32_t	cell = follow_path(audit, &audit->hex, ends[0]);

	if (cell == NO_ROOM)
		return (false);
	if (audit->path == 0)
		return (audit_fail(audit, cell,
				"is the entry, and the file has no path from it"));
	if (cell != ends[1])
		return (audit_fail(audit, cell, "ends the path, and is not the exit"));
	return (audit->path == steps[cell] || audit_fail(audit, cell, "is the "
			"exit: the path takes %l steps, and the shortest %d", audit->path,
			steps[cell]));
}
