/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_augment.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

/*
** An ant comes into the interval at that turn. Empty vertices pass it on by
** waiting; used ones give up the ant that was to come. Returns the sender,
** which has an ant to spare either way.
*/
static t_vertex	free_sender(t_timed_network *net,
	const t_interval *interval, int32_t turn)
{
	if (interval->diverted == NO_ROOM)
	{
		while (turn < interval->last)
			flow_add(net, vertex_at(interval->room, turn++), interval->room);
		return (vertex_at(interval->room, turn));
	}
	while (turn >= interval->first)
		flow_remove(net, vertex_at(interval->diverted, --turn), interval->room);
	return (vertex_at(interval->diverted, turn));
}

bool	route_ant_to(t_interval_search *search, t_vertex vertex)
{
	const t_interval	*interval;
	t_vertex			sender;
	int32_t				turn;

	if (!find_ant_for(search, vertex))
		return (false);
	interval = interval_at(search, search->found);
	sender = free_sender(search->net, interval, interval->first);
	while (interval->parent != NO_INTERVAL)
	{
		interval = interval_at(search, interval->parent);
		turn = sender.turn;
		if (sender.room != interval->room || sender.turn != interval->last)
		{
			flow_add(search->net, sender, interval->room);
			turn++;
		}
		sender = free_sender(search->net, interval, turn);
	}
	flow_add(search->net, sender, FINISHED);
	return (true);
}

/* Unless `most` stops it, each way into the sink ends with a failed search. */
int64_t	route_arrivals(t_interval_search *search, int32_t turn, int64_t most)
{
	const t_timed_network	*net = search->net;
	int64_t					arrivals;
	int32_t					arc;

	if (colony_walled(net->colony, net->sink, turn))
		return (0);
	arrivals = 0;
	arc = net->graph.first[net->sink];
	while (arrivals < most && arc < net->graph.first[net->sink + 1])
	{
		if (route_ant_to(search, vertex_at(net->graph.to[arc], turn - 1)))
			arrivals++;
		else
			arc++;
	}
	return (arrivals);
}
