/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/*
** Nodes are numbered as the tunnels first name them, so that rooms which are
** listed together lie together in memory. A door is a new node each time.
*/
static inline int32_t	node_for(t_search *search, t_numbering *numbering,
	int32_t room)
{
	t_ints	*rooms;

	rooms = &search->flow->rooms;
	if (numbering->node_of[room])
		return (numbering->node_of[room] - 1);
	ft_ints_push(search->pool, rooms, room);
	if (room != search->colony->start && room != search->colony->end)
		numbering->node_of[room] = (int32_t)rooms->count;
	return ((int32_t)rooms->count - 1);
}

/* A repeated tunnel is harmless, except at a door: it would be a new root. */
static inline bool	repeats_door(const t_colony *colony, t_numbering *numbering,
	int32_t door, int32_t room)
{
	const int	bit = (door == colony->start) + 2 * (door == colony->end);
	bool		repeats;

	if (!bit)
		return (false);
	repeats = numbering->doors_of[room] & bit;
	numbering->doors_of[room] = (char)(numbering->doors_of[room] | bit);
	return (repeats);
}

static void	number_tunnels(t_search *search, t_numbering *numbering)
{
	const t_colony	*colony = search->colony;
	const int32_t	*ends;
	int32_t			*numbered;
	size_t			at;

	at = 0;
	while (at < colony->tunnels.count)
	{
		ends = colony->tunnels.at + at;
		at += 2;
		if (repeats_door(colony, numbering, ends[0], ends[1])
			|| repeats_door(colony, numbering, ends[1], ends[0]))
			continue ;
		numbered = numbering->tunnels.at + numbering->tunnels.count;
		numbered[0] = node_for(search, numbering, ends[0]);
		numbered[1] = node_for(search, numbering, ends[1]);
		numbering->tunnels.count += 2;
	}
}

/* Every room starts matched to itself, and every root as a tree of one. */
static void	open_node(t_search *search, int32_t node)
{
	const int32_t	room = search->flow->rooms.at[node];
	const int		side = room == search->colony->end;
	t_half			*half;

	half = search->nodes[node].half;
	half[OUT].price = 0;
	half[OUT].mate = node;
	half[OUT].tree = NO_TREE;
	half[OUT].link = SCANNED;
	half[IN] = half[OUT];
	if (room != search->colony->start && room != search->colony->end)
		return ;
	half[side].mate = NO_MATE;
	half[side].tree = 2 * node + 2 + side;
	half[!side].tree = side - 2;
	side_wake(search, side, node);
}

void	network_build(t_search *search)
{
	const int32_t	rooms = search->colony->names.count;
	t_numbering		numbering;
	int32_t			node;

	ft_zero(&numbering, sizeof(numbering));
	ft_ints_reserve(search->pool, &search->flow->rooms, rooms + rooms / 8);
	ft_ints_reserve(search->pool, &numbering.tunnels,
		search->colony->tunnels.count);
	numbering.node_of = (int32_t *)ft_alloc_zero(search->pool, rooms,
			sizeof(int32_t));
	numbering.doors_of = (char *)ft_alloc_zero(search->pool, rooms, 1);
	number_tunnels(search, &numbering);
	ft_free(search->pool, numbering.doors_of);
	ft_free(search->pool, numbering.node_of);
	graph_build(&search->graph, search->pool, &numbering.tunnels,
		(int32_t)search->flow->rooms.count);
	ft_ints_free(search->pool, &numbering.tunnels);
	search->nodes = (t_node *)ft_alloc(search->pool, search->graph.size,
			sizeof(t_node));
	node = 0;
	while (node < search->graph.size)
		open_node(search, node++);
}
