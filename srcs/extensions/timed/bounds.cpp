/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bounds.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network/network.h"

/* For each distance from the sink, the vertices of a period that lead out. */
static int32_t	*count_openings(const t_timed_network *net,
	const char *leads_out, const int32_t *distance)
{
	int32_t	*openings;
	int32_t	phase;
	int32_t	room;

	openings = (int32_t *)ft_alloc_zero(net->pool, net->graph.size,
			sizeof(int32_t));
	phase = net->period;
	while (phase-- > 0)
	{
		room = net->graph.size;
		while (room-- > 0)
		{
			if (leads_out[phase * net->graph.size + room])
				openings[distance[room]]++;
		}
	}
	return (openings);
}

/* For each distance from the sink, the ants that begin there. */
static int32_t	*count_ants(const t_timed_network *net, const int32_t *distance)
{
	int32_t	*ants;
	size_t	at;

	ants = (int32_t *)ft_alloc_zero(net->pool, net->graph.size,
			sizeof(int32_t));
	if (net->source != NO_ROOM)
		ants[distance[net->source]] = (int32_t)net->colony->ants;
	at = net->origins.count;
	while (at-- > 0)
	{
		if (distance[net->origins.at[at]] != UNREACHABLE)
			ants[distance[net->origins.at[at]]]++;
	}
	return (ants);
}

/*
** The ants that begin beyond a distance must each stand once at that distance,
** and the rooms there are open only so many times a period. If some ants cannot
** reach the sink at all, there is no bound, and the flow will count them.
*/
static int64_t	least_turns(const t_timed_network *net, const int32_t *openings,
	const int32_t *ants)
{
	int64_t	beyond;
	int64_t	least;
	int32_t	distance;

	beyond = net->colony->ants;
	least = 0;
	distance = 0;
	while (++distance < net->graph.size && beyond > 0)
	{
		beyond -= ants[distance];
		if (openings[distance] > 0)
			least = ft_max(least, distance + ft_max(beyond - 1, 0)
					/ openings[distance] * net->period);
	}
	if (beyond > 0)
		return (0);
	return (least);
}

/* For a network with a sink. False if no tunnels lead there from the source. */
bool	bounds_find(t_timed_network *net, t_timed_bounds *bounds)
{
	int32_t	*distance;
	void	*mark;

	exits_find(net, bounds);
	mark = ft_pool_mark(net->pool);
	distance = graph_distances(&net->graph, net->pool, net->sink);
	if (net->source != NO_ROOM && distance[net->source] == UNREACHABLE)
		return (plan_refuse_no_route(net->plan));
	bounds->least_turns = least_turns(net, count_openings(net,
				bounds->leads_out, distance), count_ants(net, distance));
	ft_pool_release(net->pool, mark);
	return (true);
}
