/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walks.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/* It lasts until another walk is added. */
t_walk_node	*walk_at(const t_explainer *explainer, int32_t walk)
{
	return ((t_walk_node *)explainer->walks.data + walk);
}

/* The walk that goes on into the room, which is made if it is new. */
int32_t	walk_extend(t_explainer *explainer, int32_t walk, int32_t room)
{
	const int32_t	key[2] = {walk, room};
	const t_name	name = names_prepare(explainer->children,
			ft_slice((const char *)key, sizeof(key)));
	const int32_t	number = (int32_t)(explainer->walks.size
			/ sizeof(t_walk_node));
	t_walk_node		*node;

	if (!names_add(explainer->children, explainer->pool, &name))
		return (names_find_prepared(explainer->children, &name));
	node = (t_walk_node *)ft_bytes_extend(explainer->pool, &explainer->walks,
			sizeof(t_walk_node));
	ft_zero(node, sizeof(*node));
	node->parent = walk;
	node->room = room;
	if (number != EMPTY_WALK)
		node->length = walk_at(explainer,
				walk)->length + colony_way(explainer->colony,
				walk_at(explainer, walk)->room, room).transit;
	if (room == explainer->colony->end)
		ft_ints_push(explainer->pool, &explainer->routes, number);
	return (number);
}

int32_t	walk_of_route(t_explainer *explainer, const t_routes *routes,
	int32_t index)
{
	const t_route	*route = routes->at + index;
	int32_t			walk;
	size_t			at;

	walk = EMPTY_WALK;
	at = route->first;
	while (at < route->first + route->size)
		walk = walk_extend(explainer, walk, routes->rooms.at[at++]);
	return (walk);
}

/* How many ants could set out on it together, were it the only route. */
static int64_t	walk_capacity(const t_explainer *explainer, int32_t walk)
{
	const t_colony		*colony = explainer->colony;
	const t_walk_node	*node;
	int64_t				least;

	least = colony->ants;
	while (walk != EMPTY_WALK)
	{
		node = walk_at(explainer, walk);
		walk = node->parent;
		least = ft_min(least, resource_capacity(colony, node->room));
		least = ft_min(least, colony_way(colony, walk_at(explainer, walk)->room,
					node->room).capacity);
	}
	return (least);
}

/* How many ants the route can bring home in U turns. */
int64_t	fitting_ants(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);
	int64_t				width;

	width = route->width;
	if (width == 0)
		width = walk_capacity(explainer, walk);
	return (width * ft_max(0, explainer->own_turns + 1 - route->length));
}
