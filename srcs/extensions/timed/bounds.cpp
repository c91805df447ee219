/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bounds.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded/expanded.h"

int32_t	most_turns(const t_timed_network *net)
{
	return (ROOM_TURN_LIMIT / net->graph.size - 1);
}

bool	refuse_size(t_timed_network *net)
{
	return (error_set(&net->plan->error, ERROR_PAST_LIMIT, "%d rooms need "
			"more than %d turns, which passes the limit of %d rooms x turns",
			net->graph.size, most_turns(net), ROOM_TURN_LIMIT));
}

/* For each distance from the sink, the vertices of a period that lead out. */
static int32_t	*count_openings(const t_timed_network *net,
	const int32_t *distance)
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
			if (leads_out(net->timed, room, phase))
				openings[distance[room]]++;
		}
	}
	return (openings);
}

/*
** Each ant stands once at each distance from the sink, and the rooms there are
** open only so many times a period.
*/
int64_t	least_turns(const t_timed_network *net)
{
	int32_t	*distance;
	int32_t	*openings;
	int64_t	least;
	int32_t	ring;

	distance = graph_distances(&net->graph, net->pool, net->sink);
	if (distance[net->source] == UNREACHABLE)
		return (-1);
	openings = count_openings(net, distance);
	least = distance[net->source];
	ring = 0;
	while (++ring < distance[net->source])
	{
		if (openings[ring] > 0)
			least = ft_max(least, ring + (net->colony->ants - 1)
					/ openings[ring] * net->period);
	}
	ft_free(net->pool, distance);
	ft_free(net->pool, openings);
	return (least);
}
