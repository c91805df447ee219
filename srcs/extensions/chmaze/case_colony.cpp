/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   case_colony.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

/* The cell's digit in each pattern. */
static t_slice	cycle_of(const t_case *maze, t_place place, char *digits)
{
	int64_t	pattern;

	pattern = 0;
	while (pattern < maze->patterns)
	{
		digits[pattern] = '1';
		if (cell_is_open(maze, pattern, place))
			digits[pattern] = '0';
		pattern++;
	}
	return (ft_slice(digits, maze->patterns));
}

/* A cell that is never open is no room, unless it is the end. */
static void	add_cell(t_converter *converter, t_place place)
{
	const t_slice	cycle = cycle_of(converter->maze, place, converter->digits);
	const int32_t	north = converter->rooms[place.x + 1];
	const int32_t	west = converter->rooms[place.x];
	t_colony		*colony;
	int32_t			room;

	colony = converter->colony;
	room = colony->rooms;
	if (place.x == converter->ends[0].x && place.y == converter->ends[0].y)
		colony->start = room;
	if (place.x == converter->ends[1].x && place.y == converter->ends[1].y)
		colony->end = room;
	converter->rooms[place.x + 1] = NO_ROOM;
	if (ft_find(cycle, '0') == cycle.size && room != colony->end)
		return ;
	converter->rooms[place.x + 1] = room;
	if (ft_find(cycle, '1') < cycle.size)
		colony_add_cycle(colony, converter->pool, cycle);
	colony_add_cell(colony, converter->pool, place);
	if (north != NO_ROOM)
		colony_add_tunnel(colony, converter->pool, north, room);
	if (west != NO_ROOM)
		colony_add_tunnel(colony, converter->pool, west, room);
}

static bool	makes_a_map(t_io *io, const t_case *maze, const t_place *ends)
{
	if (ft_max(ends[0].x, ends[1].x) >= maze->columns
		|| ft_max(ends[0].y, ends[1].y) >= maze->rows)
		return (ft_refuse(io, "case %l: --from and --to must lie within its "
				"%l columns and %l rows", maze->number, maze->columns,
				maze->rows));
	if (ends[0].x == ends[1].x && ends[0].y == ends[1].y)
		return (ft_refuse(io, "case %l: the start and the end are one cell, "
				"and a map needs two rooms", maze->number));
	if (!cell_is_open(maze, 0, ends[0]))
		return (ft_refuse(io, "case %l: the start is walled in the first "
				"pattern, which no map allows", maze->number));
	if (maze->patterns > CONVERT_PATTERN_LIMIT
		|| maze->rows * maze->columns * (maze->patterns + CONVERT_CELL_BYTES)
		> CHMAZE_CELL_LIMIT)
		return (ft_refuse(io, "case %l: as a map it could pass the limits of "
				"1 GiB, or 1 MiB a line", maze->number));
	return (true);
}

bool	chmaze_to_colony(t_colony *colony, t_io *io, const t_case *maze,
		const t_place *ends)
{
	t_converter	converter;
	int64_t		cell;

	if (!makes_a_map(io, maze, ends))
		return (false);
	colony_open(colony, &io->pool);
	converter.pool = &io->pool;
	converter.maze = maze;
	converter.ends = ends;
	converter.colony = colony;
	converter.digits = (char *)ft_alloc(&io->pool, maze->patterns, 1);
	converter.rooms = (int32_t *)ft_alloc(&io->pool, maze->columns + 1,
			sizeof(int32_t));
	ft_fill(converter.rooms, NO_ROOM, (maze->columns + 1) * sizeof(int32_t));
	cell = 0;
	while (cell < maze->rows * maze->columns)
	{
		add_cell(&converter,
			place_at(cell % maze->columns, cell / maze->columns));
		cell++;
	}
	return (true);
}
