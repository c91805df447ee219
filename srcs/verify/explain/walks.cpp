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

static void	add_walk(t_explainer *explainer, int32_t parent, int32_t room)
{
	t_walk_node	*node;

	node = (t_walk_node *)ft_bytes_extend(explainer->pool, &explainer->walks,
			sizeof(t_walk_node));
	ft_zero(node, sizeof(*node));
	node->parent = parent;
	node->room = room;
	node->first_room = room;
	if (parent == NO_ROOM)
		return ;
	if (parent != EMPTY_WALK)
		node->first_room = walk_at(explainer, parent)->first_room;
	node->length = walk_at(explainer, parent)->length
		+ colony_way(explainer->colony, walk_at(explainer, parent)->room,
			room).transit;
}

/* The walk that goes on into the room, which is made if it is new. */
int32_t	walk_extend(t_explainer *explainer, int32_t walk, int32_t room)
{
	const int32_t	key[2] = {walk, room};
	const t_name	name = names_prepare(explainer->children,
			ft_slice((const char *)key, sizeof(key)));
	const int32_t	number = (int32_t)(explainer->walks.size
			/ sizeof(t_walk_node));

	if (!names_add(explainer->children, explainer->pool, &name))
		return (names_find_prepared(explainer->children, &name));
	add_walk(explainer, walk, room);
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
