/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:32:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef NETWORK_H
# define NETWORK_H

# include "core/flow.h"
# include "core/graph.h"

/*
** The graph that the search runs on, which is the colony made smaller. Dead
** ends are left out, a corridor of rooms with two tunnels each becomes one
** node, and a terminal becomes a node for each of its tunnels, called a root:
**
**     S--a--b--c--d--E            S1--[a b c]--d--E1
**     |     |     |        ==>                 |
**     |     x     |               S2----[e]----'
**     '-----e-----'
**
** Node n has the `rooms` from first_room[n] up to first_room[n + 1]. A
** corridor's are in the order of walking in from its neighbour `entrance[n]`.
*/
typedef struct s_network
{
	t_graph	graph;
	t_ints	rooms;
	t_ints	first_room;
	t_ints	entrance;
}	t_network;

/* A network this small stays in the cache, and prefetching only costs. */
# define CACHED_NODES 16384

/* In place of a degree: a room that is left out or done with, or is a node. */
# define REMOVED 0
# define HAS_NODE -1

/*
** `neighbours` is the xor of a room's neighbours: for a dead end the only one,
** and in a corridor, xor one of them, the other. So no adjacency list is built
** for rooms that go. For a room that HAS_NODE it is the node's number.
*/
typedef struct s_degree
{
	int32_t	degree;
	int32_t	neighbours;
}	t_degree;

/*
** From rooms to nodes. Rooms of `corridor_degree` are joined: 2, or a degree
** that no room has. `tunnels` collects those between nodes.
*/
typedef struct s_contraction
{
	t_pool			*pool;
	const t_colony	*colony;
	t_network		*network;
	t_degree		*rooms;
	int32_t			corridor_degree;
	t_ints			tunnels;
}	t_contraction;

t_degree	*degrees_without_dead_ends(const t_colony *colony, t_pool *pool);
void		contract(t_contraction *work);

void		network_build(t_network *network, t_pool *pool,
				const t_colony *colony, bool joins_corridors);
int32_t		network_room(const t_network *network, int32_t node);
int32_t		network_room_count(const t_network *network, int32_t node);
void		network_walk(const t_network *network, t_pool *pool, t_step step,
				t_ints *rooms);

#endif
