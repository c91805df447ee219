/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule_turns.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

int32_t	schedule_next_room(const t_schedule *schedule, int64_t turn,
	int32_t room)
{
	return (schedule->next[(turn - 1) * schedule->graph.size + room]);
}

static void	add_departure(t_turn *departures, int32_t room, int64_t ants)
{
	if (ants == 0)
		return ;
	departures->moves[departures->count].room = room;
	departures->moves[departures->count].count = (int32_t)ants;
	departures->count++;
}

void	schedule_departures(const t_schedule *schedule, int64_t turn,
	t_turn *departures)
{
	const t_colony	*colony = schedule->colony;
	const t_graph	*graph = &schedule->graph;
	int32_t			arc;

	departures->count = 0;
	if (schedule->direct && turn == schedule->turns)
		add_departure(departures, colony->end, colony->ants);
	arc = graph->first[colony->start];
	while (!schedule->direct && arc < graph->first[colony->start + 1])
	{
		add_departure(departures, graph->to[arc], flow_from_start(schedule,
				(int32_t)(turn * graph->size + graph->to[arc])));
		arc++;
	}
}
