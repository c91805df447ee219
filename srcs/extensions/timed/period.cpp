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

#include "timed_colony.h"

/* The least common multiple of the cycles. */
bool	period_find(t_timed_colony *timed)
{
	t_slice	cycle;
	int64_t	period;
	int32_t	room;

	period = 1;
	room = 0;
	while (room < timed->graph.size)
	{
		cycle = colony_cycle(timed->colony, room);
		timed->walled_rooms += cycle.size > 0;
		if (ft_find(cycle, '1') < cycle.size)
			period *= (int64_t)cycle.size / ft_gcd(period, (int64_t)cycle.size);
		if (period > TIMED_PERIOD_LIMIT
			|| period * timed->graph.size > TIMED_PHASE_LIMIT)
			return (error_set(&timed->plan->error, ERROR_PAST_LIMIT, "with "
					"room %q the cycles repeat only every %l turns; the limits "
					"are "
					"a period of %d, and %d rooms x period",
					colony_name(timed->colony, room), period,
					TIMED_PERIOD_LIMIT, TIMED_PHASE_LIMIT));
		room++;
	}
	timed->period = (int32_t)period;
	return (true);
}

static void	mark_exit(t_timed_colony *timed, t_ints *marked, int32_t room,
	int32_t phase)
{
	const int32_t	index = phase * timed->graph.size + room;

	if (timed->exits[index] || colony_walled(timed->colony, room, phase))
		return ;
	timed->exits[index] = true;
	ft_ints_push(timed->plan->pool, marked, index);
}

static void	mark_senders(t_timed_colony *timed, t_ints *marked, int32_t index)
{
	const t_graph	*graph = &timed->graph;
	const int32_t	room = index % graph->size;
	const int32_t	phase = (index / graph->size + timed->period - 1)
		% timed->period;
	int32_t			arc;

	mark_exit(timed, marked, room, phase);
	arc = graph->first[room];
	while (arc < graph->first[room + 1])
		mark_exit(timed, marked, graph->to[arc++], phase);
}

/* Breadth-first, backwards from the end, over rooms x phases. */
void	exits_find(t_timed_colony *timed)
{
	t_ints	frontiers[2];
	int32_t	phase;
	int		now;

	timed->exits = (char *)ft_alloc_zero(timed->plan->pool, timed->period,
			timed->graph.size);
	ft_zero(frontiers, sizeof(frontiers));
	phase = timed->period;
	while (phase-- > 0)
		mark_exit(timed, frontiers, timed->colony->end, phase);
	now = 0;
	while (frontiers[now].count > 0)
	{
		while (frontiers[now].count > 0)
			mark_senders(timed, frontiers + !now,
				frontiers[now].at[--frontiers[now].count]);
		now = !now;
	}
	ft_ints_free(timed->plan->pool, frontiers);
	ft_ints_free(timed->plan->pool, frontiers + 1);
}

bool	leads_out(const t_timed_colony *timed, int32_t room, int32_t turn)
{
	return (timed->exits[turn % timed->period * timed->graph.size + room]);
}
