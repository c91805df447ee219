/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   contract.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:48:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

/* Pages that are never touched cost nothing, and growing would copy. */
static void	reserve(t_contraction *work)
{
	const size_t	likely = work->colony->rooms + work->colony->rooms / 8;

	ft_ints_reserve(work->pool, &work->network->rooms, likely);
	if (work->colony->rooms >= CACHED_NODES)
	{
		ft_ints_reserve(work->pool, &work->network->first_room, likely);
		ft_ints_reserve(work->pool, &work->network->entrance, likely);
		ft_ints_reserve(work->pool, &work->tunnels,
			work->colony->tunnels.count);
	}
}

/* The room's node, made at its first mention. A terminal's is always new. */
static inline int32_t	node_for(t_contraction *work, int32_t room)
{
	t_network	*network;

	network = work->network;
	if (work->rooms[room].degree == HAS_NODE)
		return (work->rooms[room].neighbours);
	ft_ints_push(work->pool, &network->rooms, room);
	ft_ints_push(work->pool, &network->first_room,
		(int32_t)network->rooms.count);
	ft_ints_push(work->pool, &network->entrance, NO_ROOM);
	if (!colony_is_terminal(work->colony, room))
	{
		work->rooms[room].degree = HAS_NODE;
		work->rooms[room].neighbours = (int32_t)network->entrance.count - 1;
	}
	return ((int32_t)network->entrance.count - 1);
}

static inline void	link_nodes(t_contraction *work, int32_t a, int32_t b)
{
	ft_ints_push(work->pool, &work->tunnels, a);
	ft_ints_push(work->pool, &work->tunnels, b);
}

/* Makes one node of the corridor that begins with `room`, beside `before`. */
static void	add_corridor(t_contraction *work, int32_t before, int32_t room)
{
	const int32_t	entrance = node_for(work, before);
	const int32_t	node = (int32_t)work->network->entrance.count;
	int32_t			next;

	while (work->rooms[room].degree == work->corridor_degree)
	{
		ft_ints_push(work->pool, &work->network->rooms, room);
		work->rooms[room].degree = REMOVED;
		next = work->rooms[room].neighbours ^ before;
		before = room;
		room = next;
	}
	ft_ints_push(work->pool, &work->network->first_room,
		(int32_t)work->network->rooms.count);
	ft_ints_push(work->pool, &work->network->entrance, entrance);
	link_nodes(work, entrance, node);
	link_nodes(work, node, node_for(work, room));
}

/*
** A tunnel between two junctions is copied, and one from a junction into a
** corridor brings the whole corridor in. Nodes are numbered as the tunnels
** first name them, which keeps neighbours close in memory wherever a map lists
** them together.
*/
void	contract(t_contraction *work)
{
	const int32_t	corridor = work->corridor_degree;
	const int32_t	*ends = work->colony->tunnels.at;
	int32_t			a;
	int32_t			b;
	int32_t			node;

	reserve(work);
	ft_ints_push(work->pool, &work->network->first_room, 0);
	while (ends < work->colony->tunnels.at + work->colony->tunnels.count)
	{
		a = work->rooms[ends[0]].degree;
		b = work->rooms[ends[1]].degree;
		if (a != REMOVED && b != REMOVED && a != corridor && b != corridor)
		{
			node = node_for(work, ends[0]);
			link_nodes(work, node, node_for(work, ends[1]));
		}
		else if (a != REMOVED && a != corridor && b == corridor)
			add_corridor(work, ends[0], ends[1]);
		else if (b != REMOVED && b != corridor && a == corridor)
			add_corridor(work, ends[1], ends[0]);
		ends += 2;
	}
}
