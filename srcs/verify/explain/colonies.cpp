/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colonies.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explain.h"

/* The same rooms, with no tunnels yet. Its zones are its own, to be changed. */
static void	copy_rooms(t_colony *copy, t_pool *pool, const t_colony *colony)
{
	ft_copy(copy, colony, sizeof(*copy));
	ft_zero(&copy->tunnels, sizeof(copy->tunnels));
	copy->link_index = NULL;
	if (!colony->flyin)
		return ;
	zones_open(copy, pool);
	ft_bytes_add(pool, &copy->flyin->zones,
		ft_slice(colony->flyin->zones.data, colony->flyin->zones.size));
}

/* The colony with only the tunnels that the walks so far go through. */
void	colony_of_walks(t_colony *walked, t_explainer *explainer)
{
	const t_colony	*colony = explainer->colony;
	const int32_t	count = (int32_t)(explainer->walks.size
			/ sizeof(t_walk_node));
	int32_t			walk;
	int32_t			from;
	int32_t			to;

	copy_rooms(walked, explainer->pool, colony);
	walk = EMPTY_WALK;
	while (++walk < count)
	{
		to = walk_at(explainer, walk)->room;
		from = walk_at(explainer, walk_at(explainer, walk)->parent)->room;
		if (!colony_index_link(walked, explainer->pool, from, to))
			continue ;
		colony_add_tunnel(walked, explainer->pool, from, to);
		if (colony->flyin)
			ft_ints_push(explainer->pool, &walked->flyin->link_capacities,
				resource_capacity(colony, link_resource(colony, from, to)));
	}
}

/* In Fly-in a route takes its width off each zone and link on its way. */
static void	take_capacity(t_colony *rest, const t_explainer *explainer,
	int32_t walk)
{
	const int32_t		width = walk_at(explainer, walk)->width;
	const t_walk_node	*node;

	while (walk != EMPTY_WALK)
	{
		node = walk_at(explainer, walk);
		walk = node->parent;
		((t_zone *)rest->flyin->zones.data)[node->room].capacity -= width;
		rest->flyin->link_capacities.at[colony_find_link(explainer->colony,
				walk_at(explainer, walk)->room, node->room)] -= width;
	}
}

/* Among ants a route takes its rooms, or else it is a direct tunnel. */
static void	copy_free_tunnels(t_colony *rest, const t_explainer *explainer,
	const t_colony *colony, int32_t walk)
{
	const bool		is_direct = walk_at(explainer, walk)->length == 1;
	const int32_t	*ends = colony->tunnels.at;
	bool			*taken;

	taken = (bool *)ft_alloc_zero(explainer->pool, colony->rooms, sizeof(bool));
	walk = walk_at(explainer, walk)->parent;
	while (walk != EMPTY_WALK)
	{
		taken[walk_at(explainer, walk)->room] = true;
		walk = walk_at(explainer, walk)->parent;
	}
	while (ends < colony->tunnels.at + colony->tunnels.count)
	{
		if (!taken[ends[0]] && !taken[ends[1]] && !(is_direct
				&& colony_is_terminal(colony, ends[0])
				&& colony_is_terminal(colony, ends[1])))
			colony_add_tunnel(rest, explainer->pool, ends[0], ends[1]);
		ends += 2;
	}
}

/* What is left of a colony for the other routes, once it has this one. */
void	colony_without(t_colony *rest, t_explainer *explainer,
	const t_colony *colony, int32_t walk)
{
	size_t	link;

	copy_rooms(rest, explainer->pool, colony);
	if (!colony->flyin)
	{
		copy_free_tunnels(rest, explainer, colony, walk);
		return ;
	}
	rest->tunnels = colony->tunnels;
	link = 0;
	while (link < colony->flyin->link_capacities.count)
		ft_ints_push(explainer->pool, &rest->flyin->link_capacities,
			colony->flyin->link_capacities.at[link++]);
	take_capacity(rest, explainer, walk);
}
