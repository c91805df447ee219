/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   capacity.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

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

bool	is_too_long(const t_explainer *explainer, int32_t walk)
{
	return (walk_at(explainer, walk)->ants > 0 && fitting_ants(explainer, walk)
		== 0);
}
