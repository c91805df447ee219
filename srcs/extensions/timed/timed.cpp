/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search/cheapest.h"

static void	network_open(t_timed_network *net, const t_timed_colony *timed)
{
	const t_colony	*colony = timed->colony;

	ft_zero(net, sizeof(*net));
	net->timed = timed;
	net->pool = timed->plan->pool;
	net->plan = timed->plan;
	net->colony = colony;
	net->graph = timed->graph;
	net->period = timed->period;
	net->block_turns = (int32_t)ft_min(WORD_TURNS, most_turns(net) + 1);
	net->source_walled_at = NEVER_WALLED;
	if (colony->start != NO_ROOM
		&& ft_contains(colony_cycle(colony, colony->start), "1"))
		net->source_walled_at = (int32_t)ft_find(colony_cycle(colony,
					colony->start), '1');
	net->source = colony->start;
	net->sink = colony->end;
	net->origins = colony->placed;
}

static void	network_reverse(t_timed_network *net)
{
	net->is_reversed = true;
	net->source = net->colony->end;
	net->sink = net->colony->start;
	net->origins = net->colony->goals;
	net->finishes = net->colony->placed;
}

/* Replaces the schedule by one of the same turns. */
static bool	minimise_moves(t_timed_network *net)
{
	t_cheapest	search;
	int64_t		ants;

	if (!fits_fewest_moves(net->timed, net->plan->turns))
		return (false);
	schedule_free(net->schedule, net->pool);
	if (net->source == NO_ROOM || net->sink == NO_ROOM)
		network_reverse(net);
	network_reset(net, (int32_t)net->plan->turns);
	cheapest_open(&search, net);
	ants = 0;
	*net->timed->reported = 0;
	while (ants < net->colony->ants && cheapest_find(&search))
	{
		cheapest_augment(&search);
		report_ants_out(net->timed, net->plan->turns, ++ants);
	}
	cheapest_close(&search);
	net->schedule = decompose_flow(net);
	return (true);
}

static bool	solve_expanded(t_timed_network *net)
{
	const t_colony	*colony = net->colony;
	const bool		is_scattered = colony->start == NO_ROOM
		|| colony->end == NO_ROOM;

	if (is_scattered && !solve_scattered_or_crowded(net))
		return (false);
	if (!is_scattered && !solve_from_start(net))
		return (false);
	if (net->plan->goal.fewest_moves && !(net->schedule
			&& net->schedule->period == 0) && !minimise_moves(net))
		return (false);
	if (net->schedule)
	{
		schedule_finish(net);
		plan_use_schedule(net->plan, net->schedule);
	}
	return (true);
}

bool	solve_timed(t_plan *plan)
{
	const t_bytes	*tolled = &plan->tolls.room_turns;
	t_timed_colony	timed;
	t_timed_network	net;
	int64_t			reported;

	ft_zero(&timed, sizeof(timed));
	timed.plan = plan;
	timed.colony = plan->colony;
	reported = 0;
	timed.reported = &reported;
	graph_of_colony(&timed.graph, plan->pool, plan->colony);
	if (!period_find(&timed))
		return (false);
	if (plan->colony->end != NO_ROOM)
		exits_find(&timed);
	network_open(&net, &timed);
	if (!solve_expanded(&net))
		return (false);
	ft_sort((int64_t *)tolled->data, tolled->size / sizeof(int64_t));
	return (true);
}
