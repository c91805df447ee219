/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search/cheapest.h"

static void	network_open(t_timed_network *net, t_plan *plan)
{
	const t_colony	*colony = plan->colony;

	ft_zero(net, sizeof(*net));
	net->pool = plan->pool;
	net->plan = plan;
	net->colony = colony;
	graph_of_colony(&net->graph, plan->pool, colony);
	net->block_turns = (int32_t)ft_min(WORD_TURNS, most_turns(net) + 1);
	net->is_reversed = colony->end == NO_ROOM;
	net->source = colony->start;
	net->sink = colony->end;
	net->origins = colony->placed;
	if (!net->is_reversed)
		return ;
	net->source = NO_ROOM;
	net->sink = colony->start;
	net->origins = colony->goals;
	net->finishes = colony->placed;
}

/* A direct tunnel takes all ants when the end first opens, if they can wait. */
static bool	use_direct_tunnel(t_timed_network *net)
{
	t_schedule	*schedule;
	int32_t		turn;

	if (net->source == NO_ROOM || !graph_links(&net->graph, net->source,
			net->sink))
		return (false);
	turn = 1;
	while (turn <= net->period && colony_walled(net->colony, net->sink, turn))
		turn++;
	if (turn > net->period || turn > net->source_walled_at)
		return (false);
	schedule = (t_schedule *)ft_alloc_zero(net->pool, 1, sizeof(t_schedule));
	schedule->at = (t_itinerary *)ft_alloc_zero(net->pool, 1,
			sizeof(t_itinerary));
	schedule->count = 1;
	schedule->at->size = 2;
	schedule->at->turn = turn - 1;
	schedule->at->ants = (int32_t)net->colony->ants;
	ft_ints_push(net->pool, &schedule->rooms, net->source);
	ft_ints_push(net->pool, &schedule->rooms, net->sink);
	net->schedule = schedule;
	net->plan->turns = turn;
	report_ants_out(net, turn, net->colony->ants);
	return (true);
}

/* Folding pays once the ants need more turns than a period has. */
static bool	minimise_turns(t_timed_network *net)
{
	t_timed_bounds	bounds;

	if (net->sink == NO_ROOM)
		return (solve_by_bisection(net));
	if (!bounds_find(net, &bounds))
		return (false);
	if (net->source != NO_ROOM && net->source_walled_at == NEVER_WALLED
		&& bounds.least_turns > net->period && bounds.least_turns
		<= most_turns(net)
		&& ft_max(net->period, 2) * net->graph.size <= TIMED_COSTED_LIMIT)
		return (solve_periodic(net));
	return (solve_earliest_arrival(net, &bounds));
}

/* Replaces the schedule by one of the same turns. */
static bool	minimise_moves(t_timed_network *net)
{
	t_cheapest	search;
	int64_t		ants;

	if ((net->plan->turns + 1) * net->graph.size > TIMED_COSTED_LIMIT)
	{
		return (error_set(&net->plan->error, ERROR_PAST_LIMIT,
				"%d rooms x %l turns pass the limit of %d for the fewest moves",
				net->graph.size, net->plan->turns + 1, TIMED_COSTED_LIMIT));
	}
	schedule_free(net->schedule, net->pool);
	network_reset(net, (int32_t)net->plan->turns);
	cheapest_open(&search, net);
	ants = net->colony->ants;
	while (ants-- > 0 && cheapest_find(&search))
		cheapest_augment(&search);
	cheapest_close(&search);
	net->schedule = decompose_flow(net);
	return (true);
}

bool	solve_timed(t_plan *plan)
{
	const t_bytes	*tolled = &plan->tolls.room_turns;
	t_timed_network	net;

	network_open(&net, plan);
	if (!period_find(&net))
		return (false);
	if (!use_direct_tunnel(&net) && !(minimise_turns(&net)
			&& (!plan->goal.fewest_moves || minimise_moves(&net))))
		return (false);
	schedule_finish(&net);
	plan_use_schedule(plan, net.schedule);
	ft_sort((int64_t *)tolled->data, tolled->size / sizeof(int64_t));
	return (true);
}
