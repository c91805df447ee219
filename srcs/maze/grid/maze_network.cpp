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

/* As without tags, a tunnel from the start to an exit carries any number. */
static void	widen_direct_tunnels(const t_colony *colony, t_draft *draft,
	t_pool *pool)
{
	const int32_t	*ends = colony->tunnels.at;
	size_t			at;

	at = colony->tunnels.count;
	while (at-- > 0)
	{
		if (ends[at] == colony->start && colony_is_goal(colony, ends[at ^ 1]))
			draft_tunnel(draft, pool,
				(int32_t)(at / 2))->of[TAG_CAPACITY] = UNLIMITED;
	}
}

bool	maze_to_network(t_colony *colony, t_pool *pool, t_maze *maze,
	t_error *error)
{
	t_draft	draft;

	maze->has_goals = true;
	maze_to_colony(colony, pool, maze, true);
	ft_zero(&draft, sizeof(draft));
	if (colony->placed.count == 1)
		colony->start = colony->placed.at[--colony->placed.count];
	widen_direct_tunnels(colony, &draft, pool);
	while (colony->placed.count > 0)
		draft_room(&draft, pool,
			colony->placed.at[--colony->placed.count])->of[TAG_ANTS] = 1;
	while (colony->goals.count > 0)
		draft_room(&draft, pool,
			colony->goals.at[--colony->goals.count])->of[TAG_EXIT] = UNLIMITED;
	return (network_settle(colony, &draft, pool, error));
}
