/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   agent_order.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

static void	copy_room(t_colony *to, t_pool *pool, const t_colony *from,
	int32_t room)
{
	if (colony_has_ant(from, room))
		ft_ints_push(pool, &to->placed, to->rooms);
	if (colony_is_goal(from, room))
		ft_ints_push(pool, &to->goals, to->rooms);
	colony_add_cell(to, pool, colony_place(from, room));
}

/* The rooms that hold an ant, as the scenario lists them. */
static t_ints	agent_rooms(const t_colony *colony, t_pool *pool,
	const t_maze *maze)
{
	t_ints	cells;
	t_ints	rooms;
	t_place	place;

	ft_zero(&cells, sizeof(cells));
	ft_zero(&rooms, sizeof(rooms));
	while (cells.count < colony->placed.count)
	{
		place = colony_place(colony, colony->placed.at[cells.count]);
		ft_ints_push(pool, &cells, (int32_t)(place.y * maze->width + place.x));
	}
	while (rooms.count < maze->agents.count)
		ft_ints_push(pool, &rooms, colony->placed.at[ft_binary_search(cells.at,
				cells.count, maze->agents.at[rooms.count])]);
	return (rooms);
}

void	colony_put_agents_first(t_colony *colony, t_pool *pool,
	const t_maze *maze)
{
	t_colony	old;
	t_ints		order;
	int32_t		*number;
	size_t		at;

	order = agent_rooms(colony, pool, maze);
	at = -1;
	while (++at < (size_t)colony->rooms)
		if (!colony_has_ant(colony, (int32_t)at))
			ft_ints_push(pool, &order, (int32_t)at);
	ft_copy(&old, colony, sizeof(old));
	colony_open(colony, pool);
	colony->ants = old.ants;
	colony->tunnels = old.tunnels;
	number = (int32_t *)ft_alloc(pool, old.rooms, sizeof(int32_t));
	while (colony->rooms < old.rooms)
	{
		number[order.at[colony->rooms]] = colony->rooms;
		copy_room(colony, pool, &old, order.at[colony->rooms]);
	}
	at = colony->tunnels.count;
	while (at-- > 0)
		colony->tunnels.at[at] = number[colony->tunnels.at[at]];
}
