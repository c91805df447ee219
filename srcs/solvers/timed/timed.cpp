/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

/* A direct tunnel takes all ants when the end first opens, if they can wait. */
static bool	use_direct_tunnel(t_expanded *net)
{
	const t_colony	*colony = net->colony;
	int64_t			turn;

	if (!graph_links(&net->schedule->graph, colony->start, colony->end))
		return (false);
	turn = 1;
	while (turn <= net->period && colony_walled(colony, colony->end, turn))
		turn++;
	if (turn > net->period || turn > net->start_walled_at)
		return (false);
	net->schedule->direct = true;
	net->schedule->turns = turn;
	net->schedule->moves = colony->ants;
	if (net->goal.progress)
		net->goal.progress(turn, colony->ants, colony->ants);
	return (true);
}

static bool	find_schedule(t_expanded *net)
{
	const t_colony	*colony = net->colony;

	if (!period_find(net))
		return (false);
	graph_of_colony(&net->schedule->graph, net->pool, colony);
	if (use_direct_tunnel(net))
		return (true);
	exits_find(net);
	net->distance = graph_distances(&net->schedule->graph, net->pool,
			colony->start);
	net->goal.least_turns = ft_max(net->goal.least_turns, least_turns(net));
	net->distance[colony->start] = 2;
	net->buckets = (int32_t *)ft_alloc_zero(net->pool, net->rooms + 1,
			sizeof(int32_t));
	return (maximise_flow(net));
}

t_outcome	timed_solve(t_timed_flow *flow, t_pool *pool,
	const t_colony *colony, t_timed_goal goal)
{
	t_expanded	net;

	ft_zero(&net, sizeof(net));
	net.pool = pool;
	net.colony = colony;
	net.goal = goal;
	net.rooms = colony->rooms;
	net.schedule = (t_schedule *)ft_alloc_zero(pool, 1, sizeof(t_schedule));
	net.schedule->colony = colony;
	net.schedule->turns = -1;
	if (find_schedule(&net))
	{
		flow->turns = net.schedule->turns;
		flow->moves = net.schedule->moves;
		flow->schedule = net.schedule;
		return (OUTCOME_SOLVED);
	}
	if (net.past_limit)
		return (OUTCOME_PAST_LIMIT);
	return (OUTCOME_UNSOLVABLE);
}
