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

/* Rounding all potentials down alike makes no reduced cost negative. */
static int64_t	potential_in_turns(const t_residual *net, int32_t node)
{
	const int64_t	half_turns = cost_in_turns(node_potential(net, node));
	const bool		is_odd = half_turns % 2 != 0;

	return ((half_turns - is_odd) / 2);
}

/* By how many turns the potential rises from one node to another. */
static int64_t	rise(const t_residual *net, int32_t from, int32_t to)
{
	return (potential_in_turns(net, to) - potential_in_turns(net, from));
}

/* On the way to one of the tunnel's rooms. With no arc there is no toll. */
static int64_t	way_toll(const t_residual *net, int32_t tunnel, int way)
{
	const int32_t	transit = tunnel_tags(net->colony, tunnel)->transit[way];
	const int32_t	from = resource_ends(net->colony, tunnel)[!way];
	const int32_t	to = resource_ends(net->colony, tunnel)[way];

	if (transit == CLOSED || from == net->colony->end
		|| to == net->colony->start)
		return (0);
	return (ft_max(0, rise(net, node_out(from), node_in(to)) - transit));
}

/*
** An arc's toll is what the potential rises along it beyond its cost. The
** potential rises by T in all, so any route's turns and tolls come to at least
** T. Only a full arc can have a toll, and the flow's own routes pay just T less
** their length. So the tolls times the capacities sum to kT - C: what the flow
** delivers in T - 1 turns, which is not all the ants.
*/
int64_t	*tolls_from_potentials(const t_residual *net)
{
	int64_t	*tolls;
	int32_t	resource;

	resource = colony_resources(net->colony);
	tolls = (int64_t *)ft_alloc_zero(net->pool, resource, sizeof(int64_t));
	while (resource-- > 0)
	{
		if (resource >= net->colony->rooms)
			tolls[resource] = way_toll(net, resource, 0) + way_toll(net,
					resource, 1);
		else if (!colony_is_terminal(net->colony, resource))
			tolls[resource] = ft_max(0,
					rise(net, node_in(resource), node_out(resource)));
	}
	return (tolls);
}
