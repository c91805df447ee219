/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_mode.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

/* In a grid every loop has a farthest cell, which is reached from two sides. */
static int32_t	cell_on_loop(const t_walls *walls, const int32_t *steps)
{
	int32_t	cell;
	int		direction;
	int		ways_in;

	cell = -1;
	ways_in = 0;
	while (ways_in < 2)
	{
		cell++;
		ways_in = 0;
		direction = DIRECTIONS;
		while (direction-- > 0)
			ways_in += !(walls->sides[cell] >> direction & 1)
				&& steps[walls_neighbour(walls, cell, direction)] < steps[cell];
	}
	return (cell);
}

static bool	has_pattern(t_audit *audit)
{
	const t_walls	*walls = &audit->hex.walls;
	const int64_t	cells = walls->width * walls->height;

	if (audit->closed == 0 && walls->width >= WIDTH_FOR_42
		&& walls->height >= HEIGHT_FOR_42)
		return (ft_fail(&audit->fault,
				"no cell is wholly closed, so the maze draws no 42"));
	return (2 * audit->closed < cells
		|| ft_fail(&audit->fault, "%l of the %l cells are wholly closed, which "
			"is more than a 42", audit->closed, cells));
}

/*
** Four corners, and up to four middle cells. All that are not closed are
** reached.
*/
static bool	has_corners_and_middle(t_audit *audit, const t_walls *walls)
{
	const int64_t	width = walls->width;
	int64_t			cell;
	int				corner;
	bool			has_middle;

	has_middle = false;
	corner = 0;
	while (corner < 4)
	{
		cell = corner / 2 * (walls->height - 1) * width + corner % 2 * (width
				- 1);
		if (walls->sides[cell] == SIDES_ALL)
			return (audit_fail(audit, (int32_t)cell,
					"is a corner, and with PERFECT=False it must be open"));
		cell = (walls->height - corner / 2) / 2 * width + (width - corner % 2)
			/ 2;
		has_middle |= walls->sides[cell] != SIDES_ALL;
		corner++;
	}
	return (has_middle || audit_fail(audit, (int32_t)cell, "is in the middle, "
			"and with PERFECT=False a middle cell must be open"));
}

/* The rules that depend on PERFECT, and the "42". */
bool	audit_mode(t_audit *audit, const t_maze_config *config,
	const int32_t *steps)
{
	const t_walls	*walls = &audit->hex.walls;
	int32_t			cell;

	if (!has_pattern(audit))
		return (false);
	if (config->is_perfect)
		return (audit->loops == 0 || audit_fail(audit, cell_on_loop(walls,
					steps), "is on a loop: the maze has %l, and PERFECT=True "
				"allows "
				"none", audit->loops));
	if (!has_corners_and_middle(audit, walls))
		return (false);
	if (audit->loops < FEWEST_LOOPS)
		return (ft_fail(&audit->fault, "the maze has %n, and PERFECT=False "
				"needs at least %d", audit->loops, "loop", FEWEST_LOOPS));
	if (audit->avoidable <= MOST_DEAD_ENDS)
		return (true);
	cell = 0;
	while (!walls_is_dead_end(walls, cell))
		cell++;
	return (audit_fail(audit, cell, "is the first of %l dead ends, and "
			"PERFECT=False allows %d", audit->avoidable, MOST_DEAD_ENDS));
}
