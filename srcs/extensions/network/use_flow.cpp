/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   use_flow.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/*
** Two ants that pass each other in a short tunnel may as well stay. Returns the
** most that still enter the two passages in one turn.
*/
static int64_t	cancel_swaps(t_flow *flow, int32_t there, int32_t back)
{
	const t_passage	*passages = flow->layout->passages;
	uint32_t		*ants[2];
	uint32_t		swaps;
	int64_t			most;
	int32_t			turn;

	most = 0;
	turn = flow->horizon;
	while (turn-- > 0)
	{
		ants[0] = flow_tunnel(flow, there, turn)->spare + BACKWARD;
		ants[1] = flow_tunnel(flow, back, turn)->spare + BACKWARD;
		swaps = 0;
		if (passages[there].way.transit == 1 && passages[back].way.transit == 1)
			swaps = (uint32_t)ft_min(*ants[0], *ants[1]);
		*ants[0] -= swaps;
		*ants[1] -= swaps;
		most = ft_max(most, (int64_t)(*ants[0]) + *ants[1]);
	}
	return (most);
}

/*
** False where both ways share a capacity, as in Fly-in, and pass it. A room's
** links of each side ascend by the other room, so they are merged.
*/
static bool	cancel_swaps_at(t_flow *flow, int32_t room)
{
	const t_layout	*layout = flow->layout;
	const int32_t	*first = layout->first_link + 2 * (size_t)room;
	const t_link	*out = layout->links + first[0];
	const t_link	*in = layout->links + first[1];

	while (out < layout->links + first[1] && in < layout->links + first[2])
	{
		if (out->room == in->room && room < in->room
			&& cancel_swaps(flow, out->passage, in->passage)
			> layout->passages[in->passage].way.capacity
			&& !layout->colony->is_directed)
			return (false);
		if (out->room < in->room)
			out++;
		else
			in++;
	}
	return (true);
}

/* As they are printed: two for a tunnel of several turns. */
static int64_t	count_moves(const t_flow *flow, int32_t passage)
{
	int64_t	moves;
	int32_t	turn;

	moves = 0;
	turn = flow->horizon;
	while (turn-- > 0)
		moves += flow_tunnel(flow, passage, turn)->spare[BACKWARD];
	return (moves * ft_min(2, flow->layout->passages[passage].way.transit));
}

bool	plan_use_flow(t_plan *plan, t_flow *flow)
{
	int32_t	at;

	at = flow->layout->rooms;
	while (at-- > 0)
	{
		if (!cancel_swaps_at(flow, at))
			return (error_set(&plan->error, ERROR_PAST_LIMIT, "the earliest "
					"plan that was found overfills a long tunnel at %q, from "
					"both its ends", colony_name(plan->colony, at)));
	}
	plan->turns = flow->horizon;
	plan->moves = 0;
	at = flow->layout->passage_count;
	while (at-- > 0)
		plan->moves += count_moves(flow, at);
	plan->routes = NULL;
	plan->player = flow_player();
	plan->schedule = flow;
	return (true);
}
