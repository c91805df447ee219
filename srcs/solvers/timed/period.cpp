/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   period.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

static bool	refuse_period(t_expanded *net, int32_t room, int64_t period)
{
	net->past_limit = true;
	return (ft_fail(net->goal.reason,
			"with room %q the cycles repeat only every %l "
			"turns; the limits are a period of %d, and %d rooms x period",
			colony_name(net->colony, room), period, TIMED_PERIOD_LIMIT,
			TIMED_CELL_LIMIT));
}

/* The least common multiple of the cycles, and the start's first wall. */
bool	period_find(t_expanded *net)
{
	t_slice	cycle;
	int64_t	period;
	int32_t	room;

	period = 1;
	room = 0;
	while (room < net->rooms)
	{
		cycle = colony_cycle(net->colony, room);
		if (ft_find(cycle, '1') < cycle.size)
			period *= (int64_t)cycle.size / ft_gcd(period, (int64_t)cycle.size);
		if (period > TIMED_PERIOD_LIMIT
			|| period * net->rooms > TIMED_CELL_LIMIT)
			return (refuse_period(net, room, period));
		room++;
	}
	net->period = (int32_t)period;
	cycle = colony_cycle(net->colony, net->colony->start);
	net->start_walled_at = (int64_t)ft_find(cycle, '1');
	if (net->start_walled_at == (int64_t)cycle.size)
		net->start_walled_at = NEVER_WALLED;
	return (true);
}

/*
** Each ant must stand once at each distance short of the end's, and the rooms
** at a distance are open only so many times a period.
*/
int64_t	least_turns(const t_expanded *net)
{
	const int32_t	way = net->distance[net->colony->end];
	int64_t			*openings;
	int64_t			least;
	int64_t			cell;
	int32_t			at;

	openings = (int64_t *)ft_alloc_zero(net->pool, way, sizeof(int64_t));
	cell = (int64_t)net->period * net->rooms;
	while (cell-- > 0)
	{
		if (net->leads_out[cell] && net->distance[cell % net->rooms] < way)
			openings[net->distance[cell % net->rooms]]++;
	}
	least = 0;
	at = way;
	while (--at > 0)
		least = ft_max(least, (net->colony->ants - 1) / ft_max(openings[at], 1)
				* net->period);
	ft_free(net->pool, openings);
	return (least);
}

static void	mark_exit(t_expanded *net, t_ints *stack, int32_t room,
		int32_t phase)
{
	char	*leads_out;

	leads_out = net->leads_out + (size_t)phase * net->rooms + room;
	if (*leads_out || colony_walled(net->colony, room, phase))
		return ;
	*leads_out = true;
	ft_ints_push(net->pool, stack, phase * net->rooms + room);
}

/* A search backwards from the end, over rooms x phases. */
void	exits_find(t_expanded *net)
{
	const t_graph	*graph = &net->schedule->graph;
	t_ints			stack;
	int32_t			room;
	int32_t			phase;
	int32_t			arc;

	net->leads_out = (char *)ft_alloc_zero(net->pool, net->period,
			net->rooms);
	ft_zero(&stack, sizeof(stack));
	phase = 0;
	while (phase < net->period)
		mark_exit(net, &stack, net->colony->end, phase++);
	while (stack.count > 0)
	{
		room = stack.at[--stack.count] % net->rooms;
		phase = stack.at[stack.count] / net->rooms;
		phase = (phase + net->period - 1) % net->period;
		mark_exit(net, &stack, room, phase);
		arc = graph->first[room];
		while (arc < graph->first[room + 1])
			mark_exit(net, &stack, graph->to[arc++], phase);
	}
	ft_ints_free(net->pool, &stack);
}
