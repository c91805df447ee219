/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tolls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded.h"

/* The ant is in `rooms` from turn `first` to `last`. NO_ROOM for none seen. */
static t_vertex	first_seen(const t_timed_network *net, const int32_t *rooms,
	int32_t first, int64_t last)
{
	t_vertex	vertex;

	while (first <= last)
	{
		vertex = vertex_at(*rooms++, first++);
		if (bits_of(net, vertex)->seen & bit_of(vertex.turn))
			return (vertex);
	}
	return (vertex_at(NO_ROOM, 0));
}

/*
** An ant that enters what the failed searches saw never leaves it, and no
** further ant can enter. So each such ant's first vertex there is a toll. That
** is never the source, which has room for more. An ant of a periodic schedule
** that is too late was not laid out, and has no toll.
*/
void	tolls_collect_cut(t_tolls *tolls, const t_timed_network *net,
	const t_schedule *schedule, int64_t turns)
{
	const t_itinerary	*itinerary;
	t_vertex			vertex;
	int32_t				walk;
	int32_t				turn;

	itinerary = schedule->at;
	while (itinerary < schedule->at + schedule->count)
	{
		walk = walks_by(schedule, itinerary, net->horizon);
		while (walk-- > 0)
		{
			turn = itinerary->turn + walk * schedule->period;
			vertex = first_seen(net, schedule->rooms.at + itinerary->first,
					turn, ft_min(turn + itinerary->size - 1, turns));
			if (vertex.room != NO_ROOM)
				toll_add(tolls, net->timed, vertex.room, vertex.turn);
		}
		itinerary++;
	}
}
