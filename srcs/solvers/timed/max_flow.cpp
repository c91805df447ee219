/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   max_flow.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

/*
** Past the last turn that carries flow the colony is empty and repeats, so one
** more ant gets out exactly if one can be brought to a cell that leads out.
*/
static bool	one_more_can_leave(t_expanded *net)
{
	const char	*leads_out = net->leads_out + net->schedule->turns
		% net->period * net->rooms;
	int32_t		room;
	int32_t		push;

	room = 0;
	while (room < net->rooms)
	{
		if (room == net->colony->start
			&& net->schedule->turns < net->start_walled_at && leads_out[room])
			return (true);
		push = 0;
		if (room != net->colony->end && leads_out[room]
			&& find_path_to(net, room, &push))
			return (true);
		room++;
	}
	return (false);
}

/* Brings as many more ants as it can to the end in the latest turn. */
static bool	deliver(t_expanded *net)
{
	const int64_t	before = net->ants_out;
	const int64_t	ants = net->colony->ants;
	int32_t			push;

	push = 0;
	while (net->ants_out < ants && find_path_to(net, net->colony->end, &push))
	{
		augment_found_path(net);
		net->ants_out++;
	}
	if (net->goal.progress && 100 * net->ants_out / ants > 100 * before / ants)
		net->goal.progress(net->schedule->turns, net->ants_out, ants);
	return (net->ants_out > before);
}

/* Adds turns until the flow is as large as the number of ants. */
bool	maximise_flow(t_expanded *net)
{
	bool	more_can_leave;

	more_can_leave = false;
	while (net->ants_out < net->colony->ants)
	{
		if (!layer_add(net))
			return (false);
		if (deliver(net))
			more_can_leave = false;
		else if (!more_can_leave && !one_more_can_leave(net))
			return (ft_fail(net->goal.reason, "only %l of the %l ants can get "
					"past the moving walls to the end", net->ants_out,
					net->colony->ants));
		else if (net->start_walled_at == NEVER_WALLED
			&& net->goal.least_turns >= TIMED_CELL_LIMIT / net->rooms)
			return (refuse_size(net));
		else
			more_can_leave = true;
	}
	schedule_finish(net->schedule);
	return (true);
}
