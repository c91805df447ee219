/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nodes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:48:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:48:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The node's first room. */
int32_t	flow_room(const t_flow *flow, int32_t node)
{
	return (flow->rooms.at[flow->room_ends.at[node]]);
}

/* Appends the rooms that a step leads through, in the order of walking. */
void	flow_add_rooms(const t_flow *flow, t_pool *pool, t_step step,
		t_ints *rooms)
{
	int32_t	first;
	int32_t	end;

	first = flow->room_ends.at[step.to];
	end = flow->room_ends.at[step.to + 1];
	ft_ints_reserve(pool, rooms, end - first);
	while (first < end)
	{
		if (step.from == flow->fronts.at[step.to])
			rooms->at[rooms->count++] = flow->rooms.at[first++];
		else
			rooms->at[rooms->count++] = flow->rooms.at[--end];
	}
}

/* Pages that are never touched cost nothing, and growing would copy. */
void	contraction_reserve(t_contraction *work)
{
	const size_t	rooms = work->colony->names.count;

	ft_ints_reserve(work->pool, &work->flow->rooms, rooms + rooms / 8);
	if (rooms >= CACHED_NODES)
	{
		ft_ints_reserve(work->pool, &work->flow->room_ends, rooms + rooms / 8);
		ft_ints_reserve(work->pool, &work->flow->fronts, rooms + rooms / 8);
		ft_ints_reserve(work->pool, &work->tunnels,
			work->colony->tunnels.count);
	}
	ft_ints_push(work->pool, &work->flow->room_ends, 0);
}
