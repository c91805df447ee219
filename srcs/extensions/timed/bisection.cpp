/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bisection.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "bisection.h"

/*
** Starts from the longest horizon that was too short. Time is reversed, so to
** wait at turn 0 is to wait on the goal.
*/
static void	lay_partial(t_timed_network *net, const t_schedule *partial)
{
	const t_itinerary	*itinerary;
	const int32_t		*rooms;
	int32_t				turn;

	itinerary = partial->at;
	while (itinerary < partial->at + partial->count)
	{
		rooms = partial->rooms.at + itinerary->first;
		turn = 0;
		while (turn + itinerary->size <= net->horizon)
			flow_add(net, vertex_at(rooms[0], turn++), rooms[0]);
		itinerary_lay(net, rooms, itinerary->size, turn);
		itinerary++;
	}
}

/* Returns the first finish that is left unserved: an ant that gets no goal. */
static int32_t	route_finishes(t_bisection *bisection)
{
	t_timed_network	*net;
	t_vertex		vertex;
	size_t			at;

	net = bisection->search.net;
	at = bisection->partial->count;
	while (at < bisection->order.count)
	{
		vertex = vertex_at(bisection->order.at[at++], net->horizon);
		if (!route_ant_to(&bisection->search, vertex))
			return (vertex.room);
	}
	return (NO_ROOM);
}

/* Every ant but the one that failed gets one toll: on the cut, or at home. */
static void	collect_tolls(t_tolls *tolls, const t_bisection *bisection,
	int32_t failed)
{
	const t_timed_network	*net = bisection->search.net;
	t_vertex				vertex;
	size_t					at;

	tolls->room_turns.size = 0;
	tolls_collect_cut(tolls, net, bisection->partial, net->horizon);
	at = bisection->order.count;
	while (at-- > 0)
	{
		vertex = vertex_at(bisection->order.at[at], net->horizon);
		if (vertex.room != failed
			&& !(bits_of(net, vertex)->seen & bit_of(vertex.turn)))
			toll_add(tolls, net, vertex, net->horizon);
	}
}

static void	try_horizon(t_bisection *bisection, int32_t horizon)
{
	t_timed_network	*net;
	int32_t			failed;

	net = bisection->search.net;
	network_reset(net, horizon);
	lay_partial(net, bisection->partial);
	measure_distances(&bisection->search);
	failed = route_finishes(bisection);
	if (failed == NO_ROOM)
	{
		schedule_free(net->schedule, net->pool);
		net->schedule = decompose_flow(net);
		net->plan->turns = horizon;
		return ;
	}
	schedule_free(bisection->partial, net->pool);
	bisection->partial = decompose_flow(net);
	bisection->too_short = horizon;
	if (net->plan->goal.wants_tolls)
		collect_tolls(&net->plan->tolls, bisection, failed);
	report_ants_out(net, horizon, bisection->partial->count);
}

bool	solve_by_bisection(t_timed_network *net)
{
	t_bisection	bisection;
	int64_t		horizon;

	if (!bisection_open(&bisection, net))
		return (false);
	horizon = ft_max(bisection.least_turns - 1, 0);
	while (!net->schedule || net->plan->turns > bisection.too_short + 1)
	{
		if (ft_max(bisection.least_turns, bisection.too_short + 1)
			> most_turns(net))
			return (refuse_size(net));
		try_horizon(&bisection, (int32_t)horizon);
		horizon = ft_min(horizon + horizon / 2 + 1, most_turns(net));
		if (net->schedule)
			horizon = (bisection.too_short + net->plan->turns) / 2;
	}
	report_ants_out(net, net->plan->turns, net->colony->ants);
	return (true);
}
