/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded/expanded.h"

void	schedule_free(t_schedule *schedule, t_pool *pool)
{
	if (!schedule)
		return ;
	ft_ints_free(pool, &schedule->rooms);
	ft_free(pool, schedule->at);
	ft_free(pool, schedule);
}

/* Adds an ant to the flow. It is in the first room at that turn. */
void	itinerary_lay(t_timed_network *net, const int32_t *rooms, int32_t size,
	int32_t turn)
{
	while (--size > 0)
	{
		flow_add(net, vertex_at(rooms[0], turn++), rooms[1]);
		rooms++;
	}
	flow_add(net, vertex_at(rooms[0], turn), FINISHED);
}

/* How many ants can walk the itinerary, a period apart, and finish by then. */
int32_t	walks_by(const t_schedule *schedule, const t_itinerary *itinerary,
	int64_t turn)
{
	const int64_t	first_arrival = itinerary->turn + itinerary->size - 1;

	if (turn < first_arrival)
		return (0);
	return ((int32_t)((turn - first_arrival) / schedule->period + 1));
}

/* Reversed itineraries differ in their first turn or in their first room. */
static void	sort_itineraries(t_schedule *schedule, const t_timed_network *net)
{
	t_itinerary	*sorted;
	int64_t		*keys;
	int32_t		at;

	keys = (int64_t *)ft_alloc(net->pool, schedule->count, sizeof(int64_t));
	sorted = (t_itinerary *)ft_alloc(net->pool, schedule->count,
			sizeof(*sorted));
	at = schedule->count;
	while (at-- > 0)
	{
		keys[at] = (int64_t)schedule->at[at].turn << 32 | at;
		if (net->sink == NO_ROOM)
			keys[at] = (int64_t)schedule->rooms.at[schedule->at[at].first] << 32
				| at;
	}
	ft_sort(keys, schedule->count);
	while (++at < schedule->count)
		sorted[at] = schedule->at[keys[at] & INT32_MAX];
	ft_free(net->pool, keys);
	ft_free(net->pool, schedule->at);
	schedule->at = sorted;
}

/* Puts the schedule into the colony's time and order, and counts its moves. */
void	schedule_finish(t_timed_network *net)
{
	t_itinerary	*itinerary;
	int32_t		*rooms;
	int32_t		at;

	net->plan->moves = 0;
	itinerary = net->schedule->at + net->schedule->count;
	while (itinerary-- > net->schedule->at)
	{
		rooms = net->schedule->rooms.at + itinerary->first;
		if (net->is_reversed)
		{
			itinerary->turn = (int32_t)net->plan->turns
				- (itinerary->turn + itinerary->size - 1);
			ft_reverse(rooms, itinerary->size);
		}
		at = itinerary->size;
		while (--at > 0)
			net->plan->moves += (rooms[at] != rooms[at - 1])
				* (int64_t)itinerary->ants;
	}
	if (net->is_reversed)
		sort_itineraries(net->schedule, net);
}
