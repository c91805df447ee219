/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   excess_tolls.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* By how many turns the potential rises from one node to another. */
static int64_t	rise(const t_residual *net, int32_t from, int32_t to)
{
	return (cost_in_turns(net->potential[to])
		- cost_in_turns(net->potential[from]));
}

/* In one direction. A link that has no arc that way has no toll for it. */
static int64_t	link_toll(const t_residual *net, int32_t from, int32_t to)
{
	if (from == net->colony->end || to == net->colony->start)
		return (0);
	return (ft_max(0, rise(net, node_out(from), node_in(to))));
}

static int64_t	zone_toll(const t_residual *net, int32_t room)
{
	const t_zone	zone = colony_zone(net->colony, room);

	if (room == net->colony->start || zone.kind == ZONE_BLOCKED)
		return (0);
	return (ft_max(0, rise(net, node_in(room), node_out(room))
			- colony_turns_into(net->colony, room)));
}

/*
** An arc's toll is what the potential rises along it beyond its cost. The
** potential rises by T in all, so any route's turns and tolls come to at least
** T. Only a full arc can have a toll, and the flow's own routes pay just T less
** their length. So the tolls times the capacities sum to kT - C: what the flow
** delivers in T - 1 turns, which is not all the drones.
*/
int64_t	*tolls_from_potentials(const t_residual *net)
{
	const int32_t	*ends;
	int64_t			*tolls;
	int32_t			resource;

	resource = colony_resources(net->colony);
	tolls = (int64_t *)ft_alloc(net->pool, resource, sizeof(int64_t));
	while (resource-- > 0)
	{
		if (resource < net->colony->rooms)
			tolls[resource] = zone_toll(net, resource);
		else
		{
			ends = resource_ends(net->colony, resource);
			tolls[resource] = link_toll(net, ends[0], ends[1])
				+ link_toll(net, ends[1], ends[0]);
		}
	}
	return (tolls);
}
