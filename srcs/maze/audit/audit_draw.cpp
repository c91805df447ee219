/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_draw.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

/* As much of a maze as a terminal shows. */
#define SHOWN_COLUMNS 24
#define SHOWN_ROWS 12

/* 0 for a gap, 1 for a wall, and 2 where the two cells disagree. */
static int	wall_state(const t_walls *walls, int32_t cell, int direction)
{
	const int32_t	next = walls_neighbour(walls, cell, direction);
	const int		is_wall = walls->sides[cell] >> direction & 1;

	if (next != NO_ROOM
		&& is_wall != (walls->sides[next] >> (direction + 2) % DIRECTIONS & 1))
		return (2);
	return (is_wall);
}

static const char	*cell_text(const t_audit *audit, int32_t cell)
{
	const t_hex		*hex = &audit->hex;
	const int64_t	x = cell % hex->walls.width;
	const int64_t	y = cell / hex->walls.width;

	if (cell == audit->cell)
		return ("!!");
	if (hex->walls.sides[cell] == SIDES_ALL)
		return ("##");
	if (hex->has_ends && hex->ends[0].x == x && hex->ends[0].y == y)
		return ("S ");
	if (hex->has_ends && hex->ends[1].x == x && hex->ends[1].y == y)
		return ("E ");
	return ("  ");
}

/* The walls on one side of some cells of a row; for EAST, the cells too. */
static void	draw_line(const t_audit *audit, t_writer *out, t_box row, int side)
{
	static const char	*level_walls[] = {"  +", "--+", "??+"};
	const t_walls		*walls = &audit->hex.walls;
	int32_t				cell;

	cell = (int32_t)(row.top * walls->width + row.left);
	if (side == EAST)
		ft_put_char(out, " |?"[wall_state(walls, cell, WEST)]);
	else
		ft_put_char(out, '+');
	while (row.left++ < row.right)
	{
		if (side == EAST)
			ft_print(out, "%s%c", cell_text(audit, cell),
				" |?"[wall_state(walls, cell, EAST)]);
		else
			ft_print(out, "%s", level_walls[wall_state(walls, cell, side)]);
		cell++;
	}
	ft_put_char(out, '\n');
}

void	audit_draw(const t_audit *audit, t_writer *out)
{
	const t_walls	*walls = &audit->hex.walls;
	const int64_t	columns = ft_min(walls->width, SHOWN_COLUMNS);
	const int64_t	rows = ft_min(walls->height, SHOWN_ROWS);
	t_box			shown;

	if (audit->cell == NO_ROOM)
		return ;
	shown.left = ft_max(0, audit->cell % walls->width - columns / 2);
	shown.top = ft_max(0, audit->cell / walls->width - rows / 2);
	shown = box_at(ft_min(shown.left, walls->width - columns), ft_min(shown.top,
				walls->height - rows), columns, rows);
	ft_print(out, "From %l,%l to %l,%l; !! is the cell at fault, ## a closed "
		"one, and ? a wall that only one side has:\n", shown.left, shown.top,
		shown.right - 1, shown.bottom - 1);
	draw_line(audit, out, shown, NORTH);
	while (shown.top < shown.bottom)
	{
		draw_line(audit, out, shown, EAST);
		draw_line(audit, out, shown, SOUTH);
		shown.top++;
	}
}
