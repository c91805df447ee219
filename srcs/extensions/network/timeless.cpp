/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timeless.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* The last turn after which an ant may be in the room, and still finish. */
static int64_t	deadline(const t_layout *layout, const int64_t *distances,
	int32_t room, int64_t turns)
{
	const int64_t	closing = colony_closing(layout->colony, room);

	if (distances[room] == NO_WAY_OUT)
		return (-1);
	if (closing)
		return (ft_min(turns - distances[room], closing - 1));
	return (turns - distances[room]);
}

static int32_t	total_over(int64_t turns, int32_t capacity)
{
	turns = ft_max(0, ft_min(turns, UNLIMITED));
	return ((int32_t)ft_min(UNLIMITED, turns * capacity));
}

/* No tunnel takes any time, and each has the capacity of all its turns. */
static t_layout	*timeless_layout(const t_layout *layout,
	const int64_t *distances, int64_t turns)
{
	t_layout	*timeless;
	t_passage	*passage;
	int64_t		last_entry;

	timeless = (t_layout *)ft_alloc(layout->pool, 1, sizeof(t_layout));
	layout_open(timeless, layout->pool, layout->colony);
	timeless->has_walls = false;
	passage = timeless->passages;
	while (passage < timeless->passages + timeless->passage_count)
	{
		last_entry = ft_min(deadline(layout, distances, passage->from, turns),
				deadline(layout, distances, passage->to, turns)
				- passage->way.transit);
		passage->way.capacity = total_over(last_entry + 1,
				passage->way.capacity);
		passage->way.transit = 0;
		passage++;
	}
	layout_link(timeless);
	return (timeless);
}

t_flow	*timeless_flow(const t_layout *layout, const int64_t *distances,
	int64_t turns)
{
	t_flow	*flow;
	t_dinic	dinic;
	int32_t	room;

	flow = flow_new(timeless_layout(layout, distances, turns), 0, NULL);
	room = layout->rooms;
	while (room-- > 0)
	{
		if (!layout->sites[room].is_exit)
			flow->rows[2 * (size_t)room].spare[FORWARD] = total_over(1
					+ deadline(layout, distances, room, turns),
					layout->sites[room].capacity);
	}
	dinic_open(&dinic, flow);
	dinic_run(&dinic);
	dinic_close(&dinic);
	return (flow);
}
