/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule_print.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

/* The room for the next ant in the start; the start itself when none leaves. */
static int32_t	next_exit(const t_schedule *schedule, t_gate *gate)
{
	const t_graph	*graph = &schedule->graph;

	while (gate->arc < graph->first[schedule->colony->start + 1])
	{
		if (gate->sent++ < schedule_fed(schedule,
				gate->layer + graph->size + graph->to[gate->arc]))
			return (graph->to[gate->arc]);
		gate->arc++;
		gate->sent = 0;
	}
	return (schedule->colony->start);
}

/* Moves the ants that have left before, some of them back in the start. */
static void	move_crowd(const t_schedule *schedule, t_crowd *crowd, t_gate *gate,
		t_move_writer *writer)
{
	t_walker	walker;
	int32_t		kept;
	int32_t		at;

	kept = 0;
	at = 0;
	while (at < crowd->count)
	{
		walker = crowd->walkers[at++];
		if (walker.at == schedule->colony->start)
			walker.to = next_exit(schedule, gate);
		else
			walker.to = schedule->next[gate->layer + walker.at];
		if (walker.to != walker.at)
			moves_put(writer, walker.ant, walker.to);
		walker.at = walker.to;
		if (walker.at != schedule->colony->end)
			crowd->walkers[kept++] = walker;
	}
	crowd->count = kept;
}

/* New ants use the direct tunnel only in a rush, so none of these arrives. */
static void	send_new(const t_schedule *schedule, t_crowd *crowd, t_gate *gate,
		t_move_writer *writer)
{
	int32_t	room;

	room = next_exit(schedule, gate);
	while (room != schedule->colony->start)
	{
		crowd->walkers[crowd->count].ant = ++crowd->departed;
		crowd->walkers[crowd->count++].at = room;
		moves_put(writer, crowd->departed, room);
		room = next_exit(schedule, gate);
	}
}

/* Ants go back only after a wall has cleared the start: no more than rooms. */
void	schedule_print(const t_plan *plan, t_pool *pool, t_move_writer *writer)
{
	const t_schedule	*schedule = &plan->schedule;
	t_crowd				crowd;
	t_gate				gate;

	ft_zero(&crowd, sizeof(crowd));
	crowd.walkers = (t_walker *)ft_alloc(pool, schedule->graph.size,
			sizeof(t_walker));
	gate.layer = 0;
	while (gate.layer < plan->turns * schedule->graph.size)
	{
		gate.arc = schedule->graph.first[plan->colony->start];
		gate.sent = 0;
		move_crowd(schedule, &crowd, &gate, writer);
		send_new(schedule, &crowd, &gate, writer);
		moves_end_turn(writer);
		gate.layer += schedule->graph.size;
	}
}
