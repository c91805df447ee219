/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_network.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/network.h"
#include "grid.h"

bool	maze_to_network(t_colony *colony, t_pool *pool, t_maze *maze,
	t_error *error)
{
	t_draft	draft;

	maze->has_goals = true;
	maze_to_colony(colony, pool, maze, true);
	ft_zero(&draft, sizeof(draft));
	if (colony->placed.count == 1)
		colony->start = colony->placed.at[--colony->placed.count];
	while (colony->placed.count > 0)
		draft_room(&draft, pool,
			colony->placed.at[--colony->placed.count])->of[TAG_ANTS] = 1;
	while (colony->goals.count > 0)
		draft_room(&draft, pool,
			colony->goals.at[--colony->goals.count])->of[TAG_EXIT] = UNLIMITED;
	return (network_settle(colony, &draft, pool, error));
}
