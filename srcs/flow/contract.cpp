/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   contract.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:48:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:48:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

static inline bool	is_door(const t_colony *colony, int32_t room)
{
	return (room == colony->start || room == colony->end);
}

/* A door is a new node, a root, for each of its tunnels. */
static inline int32_t	node_for(t_contraction *work, int32_t room)
{
	t_flow	*flow;

	flow = work->flow;
	if (work->tallies[room].tunnels < 0)
		return (work->tallies[room].neighbours);
	ft_ints_push(work->pool, &flow->rooms, room);
	ft_ints_push(work->pool, &flow->room_ends, (int32_t)flow->rooms.count);
	ft_ints_push(work->pool, &flow->fronts, NO_ROOM);
	if (!is_door(work->colony, room))
	{
		work->tallies[room].tunnels = NUMBERED;
		work->tallies[room].neighbours = (int32_t)flow->fronts.count - 1;
	}
	return ((int32_t)flow->fronts.count - 1);
}

static inline void	link_nodes(t_contraction *work, int32_t a, int32_t b)
{
	ft_ints_push(work->pool, &work->tunnels, a);
	ft_ints_push(work->pool, &work->tunnels, b);
}

/* Makes one node of the corridor that begins with `room`, beside `before`. */
static void	add_corridor(t_contraction *work, int32_t before, int32_t room)
{
	const int32_t	front = node_for(work, before);
	const int32_t	node = (int32_t)work->flow->fronts.count;
	int32_t			next;

	while (work->tallies[room].tunnels == work->in_corridor)
	{
		ft_ints_push(work->pool, &work->flow->rooms, room);
		work->tallies[room].tunnels = 0;
		next = work->tallies[room].neighbours ^ before;
		before = room;
		room = next;
	}
	ft_ints_push(work->pool, &work->flow->room_ends,
		(int32_t)work->flow->rooms.count);
	ft_ints_push(work->pool, &work->flow->fronts, front);
	link_nodes(work, front, node);
	link_nodes(work, node, node_for(work, room));
}

/* Nodes are numbered as the tunnels first name them, which keeps neighbours
** close in memory wherever a map lists them together. */
void	contract(t_contraction *work)
{
	const int32_t	*ends;
	int32_t			a;
	int32_t			b;

	ends = work->colony->tunnels.at;
	while (ends < work->colony->tunnels.at + work->colony->tunnels.count)
	{
		a = work->tallies[ends[0]].tunnels;
		b = work->tallies[ends[1]].tunnels;
		if (a && b && a != work->in_corridor && b != work->in_corridor)
		{
			a = node_for(work, ends[0]);
			link_nodes(work, a, node_for(work, ends[1]));
		}
		else if (a && b && a != b)
			add_corridor(work, ends[a == work->in_corridor],
				ends[b == work->in_corridor]);
		ends += 2;
	}
}
