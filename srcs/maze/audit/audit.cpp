/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

/* The steps from the entry to each cell, by breadth-first search. */
static int32_t	*distances_from(const t_walls *walls, t_pool *pool,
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

/* A tree has one passage fewer than cells, and each one more makes a loop. */
static bool	count_connected(t_audit *audit, const t_walls *walls,
	const int32_t *steps)
{
	int64_t	half_passages;
	int64_t	cells;
	int32_t	cell;
	int		ways;

	half_passages = 0;
	cells = 0;
	cell = -1;
	while (++cell < walls->width * walls->height)
	{
		ways = DIRECTIONS - __builtin_popcount(walls->sides[cell]);
		if (ways > 0 && steps[cell] == NOT_REACHED)
			return (audit_fail(audit, walls, cell,
					"is not connected to the entry"));
		half_passages += ways;
		cells += ways > 0;
		audit->dead_ends += ways == 1;
	}
	audit->loops = half_passages / 2 - cells + 1;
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
			audit_fail(audit, &hex->walls, cell, "has a wall in the way of ");
			ft_print(&audit->fault, "the path's step %l, %c", audit->path,
				DIRECTION_LETTERS[direction]);
			return (NO_ROOM);
		}
		cell = walls_neighbour(&hex->walls, cell, direction);
	}
	return (cell);
}

static bool	audit_path(t_audit *audit, const t_hex *hex, const int32_t *ends,
	const int32_t *steps)
{
	const int32_t	cell = follow_path(audit, hex, ends[0]);

	if (cell == NO_ROOM)
		return (false);
	if (audit->path == 0)
		return (audit_fail(audit, &hex->walls, cell,
				"is the entry, and the file has no path from it"));
	if (cell != ends[1])
		return (audit_fail(audit, &hex->walls, cell,
				"ends the path, and is not the exit"));
	if (audit->path == steps[cell])
		return (true);
	audit_fail(audit, &hex->walls, cell, "is the exit: ");
	ft_print(&audit->fault, "the path takes %l steps, and the shortest %d",
		audit->path, steps[cell]);
	return (false);
}

bool	audit_hex(t_audit *audit, t_pool *pool, const t_hex *hex)
{
	const int32_t	*steps;
	int32_t			ends[2];

	ft_zero(audit, sizeof(*audit));
	ft_zero(ends, sizeof(ends));
	ft_writer_open(&audit->fault, pool, FT_KEEP);
	if (!audit_walls(audit, &hex->walls) || !audit_ends(audit, hex, ends))
		return (false);
	steps = distances_from(&hex->walls, pool, ends[0]);
	return (count_connected(audit, &hex->walls, steps) && audit_path(audit, hex,
			ends, steps));
}
