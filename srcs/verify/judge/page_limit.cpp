/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   page_limit.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* There is no verdict on a run that cannot be shown, whatever it had earned. */
bool	refuse_length(t_judge *judge)
{
	const char	*counted = "moves";

	if (judge->judgement->map.colony.is_directed)
		counted = "changes in a tunnel's load";
	judge->verdict->kind = VERDICT_NONE;
	error_open(&judge->verdict->error, judge->pool);
	return (error_set(&judge->verdict->error, ERROR_PAST_LIMIT,
			"the run is longer than a page holds: twice the %s plus the "
			"turns may be %l", counted, (int64_t)judge->settings.log_limit));
}

/* How long a network's log is, only playing it tells. */
bool	plan_may_fit(const t_judge *judge)
{
	const t_plan	*plan = &judge->plan;

	return (2 * plan->moves * !plan->colony->is_directed + plan->turns
		<= (int64_t)judge->settings.log_limit);
}

/*
** A bare map over time is slow to solve, so its ants' distances are summed
** first.
*/
bool	own_plan_may_fit(t_judge *judge)
{
	const t_colony	*colony = &judge->judgement->map.colony;
	t_graph			graph;
	int32_t			*distances;
	int64_t			moves;
	int64_t			ant;

	if (!judge->settings.shows || judge->is_solved || !colony_is_timed(colony)
		|| colony->end == NO_ROOM || colony->is_directed
		|| !output_is_over(judge))
		return (true);
	graph_of_colony(&graph, judge->pool, colony);
	distances = graph_distances(&graph, judge->pool, colony->end);
	moves = 0;
	ant = 0;
	while (ant++ < colony->ants
		&& 2 * moves <= (int64_t)judge->settings.log_limit)
	{
		if (distances[colony_origin(colony, ant)] == UNREACHABLE)
			return (true);
		moves += distances[colony_origin(colony, ant)];
	}
	return (2 * moves <= (int64_t)judge->settings.log_limit
		|| refuse_length(judge));
}
