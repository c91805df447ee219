/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flow.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

t_path	flow_path(const t_flow *flow, int32_t index)
{
	return (((const t_path *)flow->paths.data)[index]);
}

/* A path as long as the best number of turns cannot lower that number. */
bool	search_is_over(const t_search *search)
{
	return (search->sides[OUT].clock + search->sides[IN].clock
		>= search->flow->turns || search->paths_found == search->max_routes);
}

/* The sides take turns, so each covers half the way. */
static void	find_paths(t_search *search)
{
	int	side;

	side = OUT;
	while (!search_is_over(search))
	{
		side_grow(search, side);
		if (search_is_over(search) || search->sides[side].sleepers == 0)
			return ;
		side_tick(search, side);
		side = !side;
	}
}

bool	flow_solve(t_flow *flow, t_pool *pool, const t_colony *colony,
		t_flow_goal goal)
{
	t_search	search;

	ft_zero(flow, sizeof(*flow));
	ft_zero(&search, sizeof(search));
	flow->turns = INT64_MAX;
	search.pool = pool;
	search.colony = colony;
	search.flow = flow;
	search.max_routes = goal.max_routes;
	network_build(&search, !goal.node_per_room);
	find_paths(&search);
	if (flow->path_count > 0 && goal.wants_tolls)
		tolls_collect(&search);
	ft_free(pool, search.nodes);
	graph_free(&search.graph, pool);
	return (flow->path_count > 0);
}
