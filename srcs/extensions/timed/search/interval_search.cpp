/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_search.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

/* In its own room the sender at the last turn is the vertex itself. */
static void	expand(t_interval_search *search)
{
	const t_graph		*graph = &search->net->graph;
	const t_interval	interval = *interval_at(search, search->current);
	int32_t				arc;

	arc = graph->first[interval.room];
	while (arc < graph->first[interval.room + 1])
		reach_senders(search, graph->to[arc++], interval.first - 1,
			interval.last - 1);
	reach_senders(search, interval.room, interval.first - 1, interval.last);
}

static void	clear_run(const t_timed_network *net, t_vertex first, int32_t last)
{
	int32_t	end;

	while (first.turn <= last)
	{
		end = (int32_t)ft_min(last, first.turn | (WORD_TURNS - 1));
		bits_of(net, first)->seen &= ~turn_mask(first.turn, end);
		first.turn = end + 1;
	}
}

/* A diverted interval's senders are in another room, a turn earlier. */
static void	clear_marks(t_interval_search *search)
{
	const t_interval	*interval;
	int32_t				index;

	index = search->count;
	while (index-- > 0)
	{
		interval = interval_at(search, index);
		if (interval->diverted == NO_ROOM)
			clear_run(search->net, vertex_at(interval->room, interval->first),
				interval->last);
		else
			clear_run(search->net, vertex_at(interval->diverted, interval->first
					- 1), interval->last - 1);
	}
	while (search->lowest_bucket <= search->highest_bucket)
		search->buckets[search->lowest_bucket++] = 0;
}

/* Measuring again when the searches have cost as much only doubles the work. */
bool	find_ant_for(t_interval_search *search, t_vertex vertex)
{
	if (search->net->source == NO_ROOM
		&& search->work > search->net->graph.size)
		measure_distances(search);
	search->count = 0;
	search->current = NO_INTERVAL;
	search->found = NO_INTERVAL;
	search->lowest_bucket = INT32_MAX;
	search->highest_bucket = 0;
	reach_senders(search, vertex.room, vertex.turn, vertex.turn);
	while (search->found == NO_INTERVAL && interval_take(search))
		expand(search);
	search->work += search->count;
	if (search->found == NO_INTERVAL)
		return (false);
	clear_marks(search);
	return (true);
}
