/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   resources.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/tags.h"

int32_t	colony_resources(const t_colony *colony)
{
	return (colony->rooms
		+ (int32_t)(colony->tunnel_tags.size / sizeof(t_tunnel_tags)));
}

int32_t	resource_capacity(const t_colony *colony, int32_t resource)
{
	if (!colony_has_tags(colony) && colony_is_terminal(colony, resource))
		return (UNLIMITED);
	if (!colony_has_tags(colony))
		return (1);
	if (resource < colony->rooms)
		return (room_tags(colony, resource)->capacity);
	return (tunnel_tags(colony, resource)->capacity);
}

/* A tunnel's two rooms. */
const int32_t	*resource_ends(const t_colony *colony, int32_t resource)
{
	return (colony->tunnels.at + 2 * (size_t)(resource - colony->rooms));
}

/* A room's name, or a tunnel's as `a-b`. */
void	resource_put(t_writer *out, const t_colony *colony, int32_t resource)
{
	const int32_t	*ends;

	if (resource < colony->rooms)
	{
		ft_put(out, colony_name(colony, resource));
		return ;
	}
	ends = resource_ends(colony, resource);
	ft_print(out, "%v-%v", colony_name(colony, ends[0]), colony_name(colony,
			ends[1]));
}

/* The way between two rooms. Tagged tunnels are found by the colony's index. */
t_way	colony_way(const t_colony *colony, int32_t from, int32_t to)
{
	t_way	way;
	int		side;

	way.resource = NO_TUNNEL;
	way.capacity = 1;
	way.transit = 1;
	if (from == colony->start && to == colony->end && !colony->narrow_direct)
		way.capacity = UNLIMITED;
	if (!colony_has_tags(colony))
		return (way);
	way.resource = colony_find_tunnel(colony, from, to);
	way.transit = CLOSED;
	if (way.resource == NO_TUNNEL)
		return (way);
	way.resource += colony->rooms;
	way.capacity = tunnel_tags(colony, way.resource)->capacity;
	side = resource_ends(colony, way.resource)[1] == to;
	way.transit = tunnel_tags(colony, way.resource)->transit[side];
	return (way);
}
