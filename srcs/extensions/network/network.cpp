/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* Longer than any distance, and short of overflow. */
#define FOR_EVER 4611686018427387904

/* The turns that the farthest ant needs if it is alone; at least 1. */
static int64_t	longest_walk(const t_layout *layout, const int64_t *distances)
{
	int64_t	longest;
	int32_t	room;

	longest = 1;
	room = layout->rooms;
	while (room-- > 0)
	{
		if (layout->sites[room].ants > 0 && distances[room] != NO_WAY_OUT)
			longest = ft_max(longest, distances[room]);
	}
	return (longest);
}

/*
** Refuses at once what plainly passes the limit, or has no solution. Where
** there are walls, it takes the whole search to count who can finish. That is
** worth it if all who might ever finish might do so within the limit.
*/
static bool	is_worth_searching(t_plan *plan, const t_layout *layout,
	const int64_t *distances)
{
	const int64_t	most = layout_most_turns(layout);
	const int64_t	in_time = timeless_flow(layout, distances, most)->ants_out;
	const t_flow	*flow;

	if (in_time == plan->colony->ants)
		return (true);
	flow = timeless_flow(layout, distances, FOR_EVER);
	if (flow->ants_out < plan->colony->ants && !layout->has_walls)
		return (refuse_left_behind(plan, flow));
	if (flow->ants_out == in_time && longest_walk(layout, distances) <= most)
		return (true);
	return (refuse_too_long(layout, &plan->error));
}

bool	surely_needs_more_turns(t_pool *pool, const t_colony *colony,
	int64_t turns)
{
	t_layout	layout;
	int64_t		*distances;

	layout_open(&layout, pool, colony);
	distances = distances_to_exits(&layout);
	return (!layout.has_walls && timeless_flow(&layout, distances,
			turns)->ants_out < timeless_flow(&layout, distances,
			FOR_EVER)->ants_out);
}

bool	solve_network(t_plan *plan)
{
	t_layout	*layout;
	int64_t		*distances;
	t_flow		*flow;

	layout = (t_layout *)ft_alloc(plan->pool, 1, sizeof(t_layout));
	layout_open(layout, plan->pool, plan->colony);
	distances = distances_to_exits(layout);
	if (!is_worth_searching(plan, layout, distances))
		return (false);
	flow = find_fewest_turns(plan, layout,
			(int32_t)longest_walk(layout, distances) - 1);
	return (flow && plan_use_flow(plan, flow));
}
