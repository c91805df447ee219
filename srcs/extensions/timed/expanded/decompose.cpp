/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   decompose.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded.h"

/* Takes one of the ants that the source sends on. Any will do. */
static int32_t	take_from_source(t_timed_network *net, t_vertex vertex)
{
	int32_t	to;
	int32_t	arc;

	to = net->source;
	arc = net->graph.first[net->source];
	while (!flow_goes(net, vertex, to)
		&& arc < net->graph.first[net->source + 1])
		to = net->graph.to[arc++];
	if (!flow_goes(net, vertex, to))
		return (FINISHED);
	flow_remove(net, vertex, to);
	return (to);
}

/*
** Takes the ant's step out of the flow. A flow lets two ants swap through a
** tunnel, and the rules do not. Ants are alike, so both wait instead.
*/
static int32_t	take_step(t_timed_network *net, t_vertex vertex)
{
	t_vertex	other;
	int32_t		to;

	if (vertex.room == net->source)
		to = take_from_source(net, vertex);
	else
		to = flow_next(net, vertex);
	other = vertex_at(to, vertex.turn);
	if (to == FINISHED || to == vertex.room
		|| !flow_goes(net, other, vertex.room))
		return (to);
	flow_remove(net, other, vertex.room);
	flow_add(net, other, to);
	return (vertex.room);
}

/* `vertex` is the ant's first ordinary one; `turn`, its itinerary's first. */
static void	follow_ant(t_timed_network *net, t_schedule *schedule,
	t_vertex vertex, int32_t turn)
{
	t_itinerary	*itinerary;

	itinerary = schedule->at + schedule->count++;
	itinerary->first = schedule->rooms.count;
	itinerary->turn = turn;
	itinerary->ants = 1;
	if (net->source != NO_ROOM)
		ft_ints_push(net->pool, &schedule->rooms, net->source);
	while (vertex.room != FINISHED)
	{
		ft_ints_push(net->pool, &schedule->rooms, vertex.room);
		vertex = vertex_at(take_step(net, vertex),
				turn_after(net, vertex.turn));
	}
	if (net->sink != NO_ROOM)
		ft_ints_push(net->pool, &schedule->rooms, net->sink);
	itinerary->size = (int32_t)(schedule->rooms.count - itinerary->first);
}

static void	follow_departures(t_timed_network *net, t_schedule *schedule)
{
	int32_t	turn;
	int32_t	arc;

	turn = 0;
	while (turn <= net->horizon && turn < net->source_walled_at)
	{
		arc = net->graph.first[net->source];
		while (arc < net->graph.first[net->source + 1])
		{
			if (flow_goes(net, vertex_at(net->source, turn),
					net->graph.to[arc]))
				follow_ant(net, schedule, vertex_at(net->graph.to[arc],
						turn_after(net, turn)), turn);
			arc++;
		}
		turn++;
	}
}

/* Each ant has a first vertex of its own. Only folded itineraries repeat. */
t_schedule	*decompose_flow(t_timed_network *net)
{
	t_schedule	*schedule;
	t_vertex	vertex;
	size_t		at;

	schedule = (t_schedule *)ft_alloc_zero(net->pool, 1, sizeof(t_schedule));
	schedule->period = net->horizon + 1;
	schedule->at = (t_itinerary *)ft_alloc(net->pool, ft_min(net->colony->ants,
				(int64_t)schedule->period * net->graph.size),
			sizeof(t_itinerary));
	if (net->source != NO_ROOM)
		follow_departures(net, schedule);
	at = 0;
	while (at < net->origins.count)
	{
		vertex = vertex_at(net->origins.at[at++], 0);
		if (bits_of(net, vertex)->used & bit_of(0))
			follow_ant(net, schedule, vertex, 0);
	}
	return (schedule);
}
