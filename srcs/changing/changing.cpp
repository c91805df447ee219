/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   changing.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "unrolled.h"

/*
** Past the last turn that carries flow the colony is empty and repeats, so one
** more ant gets out exactly if one can be brought to a cell that leads out.
*/
static bool	has_hope(t_unrolled *net)
{
	const char	*leads_out = net->leads_out + net->schedule->turns
		% net->period * net->rooms;
	int32_t		room;
	int32_t		take;

	room = 0;
	while (room < net->rooms)
	{
		if (room == net->colony->start
			&& net->schedule->turns < net->start_walled_at && leads_out[room])
			return (true);
		take = 0;
		if (room != net->colony->end && leads_out[room]
			&& supply_find(net, room, &take))
			return (true);
		room++;
	}
	return (false);
}

/* Brings as many more ants as it can to the end in the latest turn. */
static bool	deliver(t_unrolled *net, bool shows_progress)
{
	const int64_t	before = net->ants_out;
	const int64_t	ants = net->colony->ants;
	int32_t			take;

	take = 0;
	while (net->ants_out < ants && supply_find(net, net->colony->end, &take))
	{
		draws_apply(net);
		net->ants_out++;
	}
	if (shows_progress && 100 * net->ants_out / ants > 100 * before / ants)
		ft_report("turn %l: %l of %l ants have a way out", net->schedule->turns,
			net->ants_out, ants);
	return (net->ants_out > before);
}

static bool	unroll(t_unrolled *net, t_changing_goal goal)
{
	bool	hopeful;

	hopeful = false;
	while (net->ants_out < net->colony->ants)
	{
		if (!layer_add(net))
			return (false);
		if (deliver(net, goal.shows_progress))
			hopeful = false;
		else if (!hopeful && !has_hope(net))
			return (ft_refuse(net->io, "only %l of the %l ants can get past "
					"the moving walls to the end", net->ants_out,
					net->colony->ants));
		else if (net->start_walled_at == NEVER_WALLED
			&& goal.least_turns >= CHANGING_CELL_LIMIT / net->rooms)
			return (refuse_size(net));
		else
			hopeful = true;
	}
	schedule_finish(net->schedule);
	return (true);
}

/* A direct tunnel takes all ants when the end first opens, if they can wait. */
static bool	try_rush(t_unrolled *net)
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
	net->schedule->rush = true;
	net->schedule->turns = turn;
	net->schedule->moves = colony->ants;
	return (true);
}

bool	changing_solve(t_schedule *schedule, t_io *io, const t_colony *colony,
		t_changing_goal goal)
{
	t_unrolled	net;

	ft_zero(schedule, sizeof(*schedule));
	ft_zero(&net, sizeof(net));
	schedule->colony = colony;
	schedule->turns = -1;
	net.io = io;
	net.colony = colony;
	net.schedule = schedule;
	net.rooms = colony->names.count;
	if (!period_find(&net))
		return (false);
	graph_of_colony(&schedule->graph, &io->pool, colony);
	if (try_rush(&net))
		return (true);
	exits_find(&net);
	net.distance = graph_distances(&schedule->graph, &io->pool, colony->start);
	goal.least_turns = ft_max(goal.least_turns, least_turns(&net));
	net.distance[colony->start] = 2;
	net.shelves = (int32_t *)ft_alloc_zero(&io->pool, net.rooms + 1,
			sizeof(int32_t));
	return (unroll(&net, goal));
}
