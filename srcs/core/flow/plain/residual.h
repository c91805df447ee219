/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   residual.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef RESIDUAL_H
# define RESIDUAL_H

# include "core/flow.h"

/*
** The residual graph, as docs/algorithm.md has it. Room r is two nodes, its IN
** half 2r and its OUT half 2r + 1, so that "one ant to a room" is the capacity
** of an arc:
**
**     IN a --capacity 1, cost 0--> OUT a --tunnel, cost 1--> IN b
**
** Arcs come in pairs. The even one is the arc itself, and the odd one after it
** is its reverse, of the opposite cost. So arc ^ 1 is the other of the two, and
** what the reverse has `spare` is the flow that can be taken back.
*/

# define NO_ARC -1

/* `next` is the next arc that leaves the same node. */
typedef struct s_residual_arc
{
	int32_t	from;
	int32_t	to;
	int32_t	cost;
	int32_t	spare;
	int32_t	next;
}	t_residual_arc;

/*
** `parent` is the last arc of the shortest path that is known to lead here.
** `successor` is the node that the flow goes on to, if any passes.
*/
typedef struct s_residual_node
{
	int32_t	first_arc;
	int32_t	parent;
	int32_t	successor;
	int64_t	distance;
	bool	is_queued;
}	t_residual_node;

/*
** The source is the start's OUT half, and the sink the end's IN half. `units`
** and `total_length` are the flow's k and C.
*/
typedef struct s_residual_graph
{
	t_pool			*pool;
	t_residual_node	*nodes;
	t_residual_arc	*arcs;
	int32_t			node_count;
	int32_t			arc_count;
	int32_t			source;
	int32_t			sink;
	int64_t			units;
	int64_t			total_length;
}	t_residual_graph;

void	residual_open(t_residual_graph *graph, t_pool *pool,
			const t_colony *colony);
void	residual_routes(const t_residual_graph *graph, t_routes *routes);

#endif
