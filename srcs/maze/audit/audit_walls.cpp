/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_walls.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

bool	audit_fail(t_audit *audit, int32_t cell, const char *format, ...)
{
	va_list	arguments;

	audit->cell = cell;
	ft_print(&audit->fault, "cell %l,%l ", cell % audit->hex.walls.width,
		cell / audit->hex.walls.width);
	va_start(arguments, format);
	ft_vprint(&audit->fault, format, &arguments);
	va_end(arguments);
	return (false);
}

static bool	opens_border(const t_walls *walls, int32_t cell)
{
	int	direction;

	direction = 0;
	while (direction < DIRECTIONS && (walls->sides[cell] >> direction & 1
			|| walls_neighbour(walls, cell, direction) != NO_ROOM))
		direction++;
	return (direction < DIRECTIONS);
}

/* The rules that a cell and its neighbours decide. */
bool	audit_walls(t_audit *audit)
{
	const t_walls	*walls = &audit->hex.walls;
	int32_t			cell;
	int				direction;

	cell = walls_disagreement(walls, &direction);
	if (cell != NO_ROOM && direction == EAST)
		return (audit_fail(audit, cell,
				"and the one to its east disagree on their wall"));
	if (cell != NO_ROOM)
		return (audit_fail(audit, cell,
				"and the one to its south disagree on their wall"));
	cell = -1;
	while (++cell < walls->width * walls->height)
	{
		if (opens_border(walls, cell))
			return (audit_fail(audit, cell, "leaves the border open"));
		if (walls_open_around(walls, cell))
			return (audit_fail(audit, cell,
					"is the middle of an open area of 3 x 3"));
	}
	return (true);
}

/* Gives the cells of the entry and the exit. */
bool	audit_ends(t_audit *audit, int32_t *ends)
{
	const t_hex	*hex = &audit->hex;
	const t_box	maze = box_at(0, 0, hex->walls.width, hex->walls.height);
	int			end;

	if (!hex->has_ends)
		return (ft_fail(&audit->fault, "no entry and exit follow the rows"));
	end = 0;
	while (end < 2)
	{
		if (!box_holds(maze, hex->ends[end].x, hex->ends[end].y))
			return (ft_fail(&audit->fault,
					"cell %l,%l is an end, and lies outside the maze",
					hex->ends[end].x, hex->ends[end].y));
		ends[end] = (int32_t)(hex->ends[end].y * maze.right + hex->ends[end].x);
		end++;
	}
	return (ends[0] != ends[1] || audit_fail(audit, ends[0],
			"is both the entry and the exit"));
}
