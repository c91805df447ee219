/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flow.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FLOW_H
# define FLOW_H

# include "colony.h"

/*
** The fewest turns on a still colony, by successive shortest augmenting paths.
** With C the sum of the first k paths' lengths, k routes need
** ceil((ants + C) / k) - 1 turns; docs/algorithm.md shows that none do better.
**
** The flow has its own nodes: dead ends are left out, and a corridor of rooms
** with two tunnels each is one node. Node n has `rooms` from room_ends[n] to
** room_ends[n + 1], in order from its neighbour fronts[n].
**
** A path is a run of steps from start to end. A step makes `to` follow `from`
** on a route, in place of what did before; a step to itself frees the node.
*/

typedef struct s_step
{
	int32_t	from;
	int32_t	to;
}	t_step;

typedef struct s_path
{
	int64_t	length;
	size_t	first_step;
	size_t	end_step;
}	t_path;

/*
** `paths` holds the fewest t_path that reach `turns`, shortest first.
** `at_once`: the one path is a direct tunnel that carries every ant in a turn.
** `tolls`, where asked for, has one for each room: the proof.
*/
typedef struct s_flow
{
	int64_t	turns;
	bool	at_once;
	int32_t	path_count;
	t_bytes	paths;
	t_bytes	steps;
	t_ints	rooms;
	t_ints	room_ends;
	t_ints	fronts;
	int64_t	*tolls;
}	t_flow;

/* `node_per_room` leaves corridors as they are, so node n is rooms[n]. */
typedef struct s_flow_goal
{
	int64_t	max_routes;
	bool	wants_tolls;
	bool	node_per_room;
}	t_flow_goal;

/* False where no route leads from start to end. */
bool	flow_solve(t_flow *flow, t_pool *pool, const t_colony *colony,
			t_flow_goal goal);
int32_t	flow_room(const t_flow *flow, int32_t node);
void	flow_add_rooms(const t_flow *flow, t_pool *pool, t_step step,
			t_ints *rooms);
t_path	flow_path(const t_flow *flow, int32_t index);

#endif
