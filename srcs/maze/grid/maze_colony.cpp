/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_colony.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

static int32_t	room_for(t_colony_builder *builder, int cell, t_place place)
{
	t_colony	*colony;

	colony = builder->colony;
	if (!(cell & CELL_FLOOR))
		return (NO_ROOM);
	if (cell & CELL_EXIT && colony->end != NO_ROOM)
		return (colony->end);
	if (cell & CELL_EXIT && builder->has_goals)
		ft_ints_push(builder->pool, &colony->goals, colony->rooms);
	else if (cell & CELL_EXIT)
		colony->end = colony->rooms;
	if (cell & CELL_START)
		ft_ints_push(builder->pool, &colony->placed, colony->rooms);
	if (builder->named)
		colony_add_cell(colony, builder->pool, place);
	else
		colony->rooms++;
	return (colony->rooms - 1);
}

/* A room next to two exits gets one tunnel to the end, not two. */
static void	connect(t_colony_builder *builder, int32_t earlier, int32_t room)
{
	const int32_t	end = builder->colony->end;

	if (earlier == NO_ROOM || room == NO_ROOM || earlier == room)
		return ;
	if (earlier == end || room == end)
	{
		if (builder->meets_end[earlier + room - end])
			return ;
		builder->meets_end[earlier + room - end] = true;
	}
	colony_add_tunnel(builder->colony, builder->pool, earlier, room);
}

static void	add_row(t_colony_builder *builder, const t_maze *maze, int64_t y)
{
	const char	*cells = maze->cells.data + y * maze->width;
	int32_t		room;
	int64_t		x;

	x = 0;
	while (x < maze->width)
	{
		room = room_for(builder, cells[x], place_at(x, y));
		if (!(cells[x] & CELL_WALL_NORTH))
			connect(builder, builder->rooms[x + 1], room);
		if (!(cells[x] & CELL_WALL_WEST))
			connect(builder, builder->rooms[x], room);
		builder->rooms[++x] = room;
	}
}

/* Without names the colony can be walked, in less memory, but not written. */
void	maze_to_colony(t_colony *colony, t_pool *pool, const t_maze *maze,
		bool named)
{
	t_colony_builder	builder;
	int64_t				y;

	colony_open(colony, pool);
	ft_ints_reserve(pool, &colony->tunnels, maze->cells.size);
	builder.pool = pool;
	builder.colony = colony;
	builder.named = named;
	builder.has_goals = maze->has_goals;
	builder.meets_end = (char *)ft_alloc_zero(pool, maze->cells.size, 1);
	builder.rooms = (int32_t *)ft_alloc(pool, maze->width + 1, sizeof(int32_t));
	ft_fill(builder.rooms, NO_ROOM, (maze->width + 1) * sizeof(int32_t));
	y = 0;
	while (y < maze->height)
		add_row(&builder, maze, y++);
	ft_free(pool, builder.meets_end);
	colony->ants = (int64_t)colony->placed.count;
	if (colony->ants == 1 && !maze->has_goals)
		colony->start = colony->placed.at[--colony->placed.count];
}

/* The cell of each room of that colony. */
t_ints	maze_room_cells(const t_maze *maze, t_pool *pool)
{
	const int32_t	end = first_cell(maze, CELL_EXIT);
	t_ints			cells;
	int32_t			cell;

	ft_zero(&cells, sizeof(cells));
	ft_ints_reserve(pool, &cells, count_cells(maze, CELL_FLOOR) + 1);
	cell = 0;
	while ((size_t)cell < maze->cells.size)
	{
		cells.at[cells.count] = cell;
		cells.count += cell == end || (maze_cells(maze)[cell] & (CELL_FLOOR
					| CELL_EXIT)) == CELL_FLOOR;
		cell++;
	}
	return (cells);
}
