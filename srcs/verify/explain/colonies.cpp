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

#include "explainer.h"

/* The same rooms, with no tunnels yet. Its tags are its own, to be changed. */
static void	copy_rooms(t_colony *copy, t_pool *pool, const t_colony *colony)
{
	ft_copy(copy, colony, sizeof(*copy));
	ft_zero(&copy->tunnels, sizeof(copy->tunnels));
	ft_zero(&copy->room_tags, sizeof(copy->room_tags));
	ft_zero(&copy->tunnel_tags, sizeof(copy->tunnel_tags));
	copy->tunnel_index = NULL;
	ft_bytes_add(pool, &copy->room_tags,
		ft_slice(colony->room_tags.data, colony->room_tags.size));
}

/* The colony with only the tunnels that the walks so far go through. */
void	colony_of_walks(t_colony *walked, t_explainer *explainer)
{
	const t_colony	*colony = explainer->colony;
	t_tunnel_tags	tags;
	int32_t			walk;
	int32_t			from;
	int32_t			to;

	copy_rooms(walked, explainer->pool, colony);
	walk = EMPTY_WALK;
	while ((size_t)++walk < explainer->walks.size / sizeof(t_walk_node))
	{
		to = walk_at(explainer, walk)->room;
		from = walk_at(explainer, walk_at(explainer, walk)->parent)->room;
		if (!colony_index_tunnel(walked, explainer->pool, from, to))
			continue ;
		colony_add_tunnel(walked, explainer->pool, from, to);
		tags.capacity = colony_way(colony, from, to).capacity;
		tags.transit[0] = colony_way(colony, to, from).transit;
		tags.transit[1] = colony_way(colony, from, to).transit;
		if (colony_has_tags(colony))
			colony_tag_tunnel(walked, explainer->pool, tags);
	}
}

/* With tags, a route takes its width off each room and tunnel on its way. */
static void	take_capacity(t_colony *rest, const t_explainer *explainer,
	int32_t walk)
{
	const int32_t		width = walk_at(explainer, walk)->width;
	const t_walk_node	*node;

	while (walk != EMPTY_WALK)
	{
		node = walk_at(explainer, walk);
		walk = node->parent;
		room_tags(rest, node->room)->capacity -= width;
		tunnel_tags(rest, colony_way(explainer->colony, walk_at(explainer,
					walk)->room, node->room).resource)->capacity -= width;
	}
}

/* With none, a route takes its rooms, or else it is a direct tunnel. */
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
	copy_rooms(rest, explainer->pool, colony);
	if (!colony_has_tags(colony))
	{
		copy_free_tunnels(rest, explainer, colony, walk);
		return ;
	}
	rest->tunnels = colony->tunnels;
	ft_bytes_add(explainer->pool, &rest->tunnel_tags,
		ft_slice(colony->tunnel_tags.data, colony->tunnel_tags.size));
	take_capacity(rest, explainer, walk);
}
