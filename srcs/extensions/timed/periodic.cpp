/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   periodic.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "periodic.h"

/* Stops early once all ants are out, and returns whether they are. */
static bool	run_clock_to(t_timed_network *net, t_arrivals *arrivals,
	int64_t turn)
{
	while (arrivals->ants_out < net->colony->ants && arrivals->turn < turn)
	{
		arrivals->turn++;
		arrivals->ants_out += arrivals->in_phase[arrivals->turn % (net->horizon
				+ 1)];
		report_ants_out(net->timed, arrivals->turn, arrivals->ants_out);
	}
	return (arrivals->ants_out >= net->colony->ants);
}

/* A path first arrives in the turn of its cost, plus the step into the sink. */
static bool	take_paths(t_timed_network *net, t_arrivals *arrivals)
{
	t_cheapest	search;

	cheapest_open(&search, net);
	while (arrivals->ants_out < net->colony->ants && cheapest_find(&search)
		&& !run_clock_to(net, arrivals, 1 - search.root_potential))
	{
		cheapest_augment(&search);
		arrivals->in_phase[arrivals->turn % (net->horizon + 1)]++;
		report_ants_out(net->timed, arrivals->turn, ++arrivals->ants_out);
	}
	cheapest_close(&search);
	if (arrivals->ants_out == 0)
		return (refuse_stranded(net->timed, 0));
	return ((arrivals->turn <= most_turns(net) && run_clock_to(net, arrivals,
				most_turns(net))) || refuse_size(net));
}

/* Each is walked as often as fits. Too many then arrive in the last turn. */
static void	assign_ants(t_schedule *schedule, int64_t turns, int64_t spare)
{
	t_itinerary	*itinerary;

	itinerary = schedule->at + schedule->count;
	while (itinerary-- > schedule->at)
	{
		itinerary->ants = walks_by(schedule, itinerary, turns);
		if (spare > 0
			&& itinerary->ants > walks_by(schedule, itinerary, turns - 1))
		{
			itinerary->ants--;
			spare--;
		}
	}
}

/*
** The ants that arrive before the last turn are a maximum flow for that
** horizon. So with them laid out, every search fails, and leaves the cut.
*/
static void	prove(t_timed_network *net)
{
	const t_schedule	*schedule = net->schedule;
	const t_itinerary	*itinerary;
	t_interval_search	search;
	int32_t				walk;
	int32_t				turn;

	network_reset(net, (int32_t)net->plan->turns - 1);
	itinerary = schedule->at + schedule->count;
	while (itinerary-- > schedule->at)
	{
		walk = walks_by(schedule, itinerary, net->horizon);
		while (walk-- > 0)
			itinerary_lay(net, schedule->rooms.at + itinerary->first,
				itinerary->size - 1, itinerary->turn + walk * schedule->period);
	}
	intervals_open(&search, net);
	turn = 0;
	while (turn < net->horizon)
		route_arrivals(&search, ++turn, 1);
	tolls_collect_cut(&net->plan->tolls, net, schedule, net->horizon);
}

/* A period of 1 is doubled, or a wait would lead from a vertex to itself. */
bool	solve_periodic(t_timed_network *net)
{
	const int32_t	layers = (int32_t)ft_max(net->period, 2);
	t_arrivals		arrivals;

	ft_zero(&arrivals, sizeof(arrivals));
	arrivals.in_phase = (int32_t *)ft_alloc_zero(net->pool, layers,
			sizeof(int32_t));
	net->is_folded = true;
	network_reset(net, layers - 1);
	if (!take_paths(net, &arrivals))
		return (false);
	net->plan->turns = arrivals.turn;
	net->schedule = decompose_flow(net);
	net->is_folded = false;
	assign_ants(net->schedule, net->plan->turns, arrivals.ants_out
		- net->colony->ants);
	if (net->plan->goal.wants_tolls)
		prove(net);
	return (true);
}
