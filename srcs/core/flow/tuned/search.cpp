/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The cost of matching a node's halves to each other, which leaves it free. */
int32_t	search_free_cost(const t_search *search, int32_t node)
{
	return (1 - network_room_count(&search->network, node));
}

/* Every node starts free, and every root as a tree of one. */
static void	open_node(t_search *search, int32_t node)
{
	const int32_t	room = network_room(&search->network, node);
	const int		side = room == search->colony->end;
	t_half			*half;

	half = search->nodes[node].half;
	half[OUT].potential = 0;
	half[OUT].mate = node;
	half[OUT].tree = NO_TREE;
	half[OUT].link = SCANNED;
	half[IN] = half[OUT];
	half[IN].potential = search_free_cost(search, node);
	if (!colony_is_terminal(search->colony, room))
		return ;
	half[side].mate = NO_MATE;
	half[!side].tree = tree_id(NO_ROOT, side);
	plant_root(search, node, side);
}

/* The fewest moves need paths room by room, so corridors are then kept. */
void	search_open(t_search *search, t_pool *pool, const t_colony *colony,
	t_plan_goal goal)
{
	int32_t	node;

	ft_zero(search, sizeof(*search));
	search->pool = pool;
	search->colony = colony;
	search->max_routes = goal.max_routes;
	search->side = OUT;
	search->turns = INT64_MAX;
	network_build(&search->network, pool, colony, !goal.fewest_moves);
	search->nodes = (t_node *)ft_alloc(pool, search->network.graph.size,
			sizeof(t_node));
	node = 0;
	while (node < search->network.graph.size)
		open_node(search, node++);
}

/* No augmenting path is shorter, and one that is found now is this long. */
int32_t	search_path_length(const t_search *search)
{
	return (search->forests[OUT].offset + search->forests[IN].offset);
}

/* A path of length T delivers nothing in T - 1 turns, so it saves no turn. */
bool	search_is_over(const t_search *search)
{
	return (search_path_length(search) >= search->turns
		|| search->paths_found == search->max_routes);
}
