/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   scattered.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

static bool	is_listed(const t_ints *rooms, int32_t room)
{
	return (ft_binary_search(rooms->at, rooms->count, room) >= 0);
}

bool	colony_has_ant(const t_colony *colony, int32_t room)
{
	return (is_listed(&colony->placed, room));
}

bool	colony_is_goal(const t_colony *colony, int32_t room)
{
	return (is_listed(&colony->goals, room));
}

/* Where the ant, counted from 1, is at turn 0. */
int32_t	colony_origin(const t_colony *colony, int64_t ant)
{
	if (ant >= 1 && ant <= (int64_t)colony->placed.count)
		return (colony->placed.at[ant - 1]);
	return (colony->start);
}

/* Whether routes do not describe its plans, which need rooms x turns. */
bool	colony_is_timed(const t_colony *colony)
{
	return (colony->cycle_ends.count + colony->placed.count
		+ colony->goals.count > 0);
}
