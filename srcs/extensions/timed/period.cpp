/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   period.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network/network.h"

static bool	refuse_period(t_timed_network *net, int32_t room, int64_t period)
{
	return (error_set(&net->plan->error, ERROR_PAST_LIMIT, "with room %q the "
			"cycles repeat only every %l turns; the limits are a period of "
			"%d, and %d rooms x period", colony_name(net->colony, room), period,
			TIMED_PERIOD_LIMIT, TIMED_PHASE_LIMIT));
}

/* The least common multiple of the cycles, and the source's first wall. */
bool	period_find(t_timed_network *net)
{
	t_slice	cycle;
	int64_t	period;
	int32_t	room;

	net->source_walled_at = NEVER_WALLED;
	period = 1;
	room = 0;
	while (room < net->graph.size)
	{
		cycle = colony_cycle(net->colony, room);
		if (ft_find(cycle, '1') < cycle.size)
		{
			period *= (int64_t)cycle.size / ft_gcd(period, (int64_t)cycle.size);
			if (room == net->source)
				net->source_walled_at = (int32_t)ft_find(cycle, '1');
		}
		if (period > TIMED_PERIOD_LIMIT || period * net->graph.size
			> TIMED_PHASE_LIMIT)
			return (refuse_period(net, room, period));
		room++;
	}
	net->period = (int32_t)period;
	return (true);
}

static void	mark_exit(const t_timed_network *net, char *leads_out,
	t_ints *marked, t_vertex vertex)
{
	const int32_t	index = vertex.turn * net->graph.size + vertex.room;

	if (leads_out[index]
		|| colony_walled(net->colony, vertex.room, vertex.turn))
		return ;
	leads_out[index] = true;
	ft_ints_push(net->pool, marked, index);
}

static void	mark_senders(const t_timed_network *net, char *leads_out,
	t_ints *marked, int32_t index)
{
	const t_graph	*graph = &net->graph;
	const int32_t	room = index % graph->size;
	const int32_t	phase = (index / graph->size + net->period - 1)
		% net->period;
	int32_t			arc;

	mark_exit(net, leads_out, marked, vertex_at(room, phase));
	arc = graph->first[room];
	while (arc < graph->first[room + 1])
		mark_exit(net, leads_out, marked, vertex_at(graph->to[arc++], phase));
}

/* Breadth-first, backwards from the sink, over rooms x phases. */
void	exits_find(const t_timed_network *net, t_timed_bounds *bounds)
{
	t_ints	frontiers[2];
	int32_t	phase;
	int		now;

	bounds->leads_out = (char *)ft_alloc_zero(net->pool, net->period,
			net->graph.size);
	ft_zero(frontiers, sizeof(frontiers));
	phase = net->period;
	while (phase-- > 0)
		mark_exit(net, bounds->leads_out, frontiers,
			vertex_at(net->sink, phase));
	now = 0;
	while (frontiers[now].count > 0)
	{
		while (frontiers[now].count > 0)
			mark_senders(net, bounds->leads_out, frontiers + !now,
				frontiers[now].at[--frontiers[now].count]);
		now = !now;
	}
	ft_ints_free(net->pool, frontiers);
	ft_ints_free(net->pool, frontiers + 1);
}
