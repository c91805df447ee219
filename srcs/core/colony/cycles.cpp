/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cycles.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/* Gives moving walls to the room that is added next. */
void	colony_add_cycle(t_colony *colony, t_pool *pool, t_slice digits)
{
	while (colony->cycle_ends.count < (size_t)colony->rooms)
		ft_ints_push(pool, &colony->cycle_ends,
			(int32_t)colony->cycle_digits.size);
	ft_bytes_add(pool, &colony->cycle_digits, digits);
	ft_ints_push(pool, &colony->cycle_ends, (int32_t)colony->cycle_digits.size);
}

/* The room's digits; none where it has no cycle. */
t_slice	colony_cycle(const t_colony *colony, int32_t room)
{
	int32_t	begin;

	if ((size_t)room >= colony->cycle_ends.count)
		return (ft_string(""));
	begin = 0;
	if (room > 0)
		begin = colony->cycle_ends.at[room - 1];
	return (ft_slice(colony->cycle_digits.data + begin,
			colony->cycle_ends.at[room] - begin));
}

/* The turn from which the room stays walled; 0 where there is none. */
int32_t	colony_closing(const t_colony *colony, int32_t room)
{
	if (colony->closings.count == 0)
		return (0);
	return (colony->closings.at[room]);
}

bool	colony_changes(const t_colony *colony)
{
	return (colony->cycle_ends.count + colony->closings.count > 0);
}

/* Whether the room is walled at the end of that turn. */
bool	colony_walled(const t_colony *colony, int32_t room, int64_t turn)
{
	const t_slice	cycle = colony_cycle(colony, room);

	if (colony_closing(colony, room) && turn >= colony_closing(colony, room))
		return (true);
	return (cycle.size > 0 && cycle.data[turn % cycle.size] == '1');
}
