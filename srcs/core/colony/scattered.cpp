/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   scattered.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/* How many ants are in the room at turn 0. */
int32_t	colony_ants_in(const t_colony *colony, int32_t room)
{
	const int32_t	*last = colony->last_ants.at;
	const int64_t	at = ft_binary_search(colony->placed.at,
			colony->placed.count, room);

	if (room == colony->start)
		return ((int32_t)colony->ants);
	if (at < 0 || !last)
		return (at >= 0);
	if (at == 0)
		return (last[0]);
	return (last[at] - last[at - 1]);
}

bool	colony_has_ant(const t_colony *colony, int32_t room)
{
	return (room != colony->start && colony_ants_in(colony, room) > 0);
}

bool	colony_is_goal(const t_colony *colony, int32_t room)
{
	return (ft_binary_search(colony->goals.at, colony->goals.count, room) >= 0);
}

/* Where the ant, counted from 1, is at turn 0. */
int32_t	colony_origin(const t_colony *colony, int64_t ant)
{
	size_t	at;

	at = (size_t)(ant - 1);
	if (colony->last_ants.count > 0)
		at = ft_lower_bound(colony->last_ants.at, colony->last_ants.count, ant);
	if (at < colony->placed.count)
		return (colony->placed.at[at]);
	return (colony->start);
}

/* Whether routes do not describe its plans, which need rooms x turns. */
bool	colony_is_timed(const t_colony *colony)
{
	return (colony->is_directed || colony_changes(colony)
		|| colony->placed.count + colony->goals.count > 0);
}
