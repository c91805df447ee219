/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   earliest_arrival.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/network.h"
#include "search/intervals.h"

/*
** With a sink, turns are added one at a time, and each brings as many more ants
** as it can. No later path takes an arrival away, so the flow is a maximum for
** every horizon at once.
*/

/*
** Past the horizon the colony is empty and repeats, so one more ant gets out
** exactly if one can be brought to a vertex that leads out.
*/
static bool	one_more_can_leave(t_interval_search *search)
{
	const t_timed_network	*net = search->net;
	int32_t					room;

	room = net->graph.size;
	while (room-- > 0)
	{
		if (leads_out(net->timed, room, net->horizon)
			&& find_ant_for(search, vertex_at(room,
					net->horizon)))
			return (true);
	}
	return (false);
}

/*
** `hoped_for` ants are known to get out in the end, so that is asked once for
** each arrival. A walled source may strand ants, which is better said than that
** a limit is passed.
*/
static bool	route_all(t_interval_search *search, int64_t least)
{
	t_timed_network	*net;
	int64_t			ants_out;
	int64_t			hoped_for;

	net = search->net;
	ants_out = 0;
	hoped_for = 0;
	while (ants_out < net->colony->ants)
	{
		if (hoped_for <= ants_out && !one_more_can_leave(search))
			return (refuse_stranded(net->timed, ants_out));
		hoped_for = ants_out + 1;
		if (net->horizon == most_turns(net)
			|| (least > most_turns(net)
				&& net->source_walled_at == NEVER_WALLED))
			return (refuse_size(net));
		network_extend(net, net->horizon + 1);
		ants_out += route_arrivals(search, net->horizon, net->colony->ants
				- ants_out);
		report_ants_out(net->timed, net->horizon, ants_out);
	}
	return (true);
}

/* The last ant's path avoids every mark, so the cut is less than the ants. */
bool	solve_earliest_arrival(t_timed_network *net,
	int64_t least)
{
	t_interval_search	search;

	network_reset(net, 0);
	intervals_open(&search, net);
	if (!route_all(&search, least))
		return (false);
	net->plan->turns = net->horizon;
	net->schedule = decompose_flow(net);
	if (net->plan->goal.wants_tolls)
		tolls_collect_cut(&net->plan->tolls, net, net->schedule,
			net->plan->turns - 1);
	return (true);
}

/*
** Ant by ant, and where that gives up on a crowd, turn by turn. With no walls,
** a run has fewer turns than there are ants and rooms.
*/
bool	solve_scattered_or_crowded(t_timed_network *net)
{
	void	*mark;

	mark = ft_pool_mark(net->pool);
	if (solve_scattered(net->timed))
		return (true);
	if (net->plan->error.kind != ERROR_NONE)
		return (false);
	if (net->colony->ants + net->graph.size > most_turns(net)
		&& surely_needs_more_turns(net->pool, net->colony, most_turns(net)))
		return (refuse_size(net));
	ft_pool_release(net->pool, mark);
	ft_zero(&net->plan->tolls, sizeof(net->plan->tolls));
	return (solve_earliest_arrival(net, net->plan->turns));
}
