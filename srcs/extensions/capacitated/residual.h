/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   residual.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef RESIDUAL_H
# define RESIDUAL_H

# include "extensions/solvers.h"

/*
** The residual graph. Each room is split into two nodes, so that its capacity
** is that of an arc. A tunnel is an arc each way, which is safe because a
** cheapest flow never uses both:
**
**     IN a ==room a==> OUT a --tunnel a-b--> IN b ==room b==> OUT b
**       ^                                                       |
**       '---------------------tunnel a-b------------------------'
**
**     ==>  has the room's capacity, and costs nothing
**     -->  has the tunnel's capacity, and costs its transit time
**
** The source is the start's OUT and the sink the end's IN. Every arc has a
** reverse, of the opposite cost, whose `residual` is the flow that can be
** undone.
**
** A turn costs TURN_COST, 2^29, so a transit time must be under 4. Entering a
** priority room costs 1 less, so priority decides only between equally long
** routes.
*/

# define TURN_COST 536870912
# define LONGEST_TRANSIT 3
# define UNREACHED INT32_MAX
# define NEVER INT64_MAX
# define NO_NODE -1
# define NO_PARENT -1

/*
** A node's tree. The values matter: flow goes from a lower side to a higher,
** and a node's potential grows by its side for each step of the offset.
*/
enum e_tree_side
{
	SOURCE_SIDE = -1,
	FREE = 0,
	SINK_SIDE = 1
};

/* `residual` is what is left of its capacity: how much more can be sent. */
typedef struct s_arc
{
	int32_t	to;
	int32_t	reverse;
	int32_t	residual;
	int32_t	cost;
}	t_arc;

/*
** Potentials count halves of a cost. An arc's reduced cost is twice its cost,
** plus the potential of its tail, less that of its head. It is never negative
** on an arc that is not full, and an arc on which it is 0 is tight.
**
** A tree of tight arcs grows from the source, and another from the sink. A node
** in neither is free. A node's potential is its `base` plus its side times one
** shared offset. So raising the offset keeps each tree tight, and makes the
** arcs that leave it cheaper. A tight path from the source to the sink costs
** just the offset.
**
**     potential  = base - offset       = base         = base + offset
**               [source's tree] ---> [free node] ---> [sink's tree]
**
** The halves are needed since both trees move. A potential is at most three
** paths' costs, and a map under 1 GiB has under 2^26 priority rooms. So their
** share stays under half of TURN_COST, and can be rounded away. The turns are
** under 2^32, so all fits an int64_t.
**
** Each node watches the first of its arcs that will get tight with another
** tree. That is its event, which is `due` at that offset.
*/
typedef struct s_node_label
{
	int64_t	base;
	int64_t	due;
}	t_node_label;

/* `parent` is an arc. The rest are nodes: its first child, and its siblings. */
typedef struct s_tree_node
{
	int32_t	parent;
	int32_t	child;
	int32_t	next;
	int32_t	previous;
}	t_tree_node;

/* An entry of the undo log. */
typedef struct s_sent
{
	int32_t	arc;
	int32_t	units;
}	t_sent;

/*
** Node n has arcs[first[n]] up to arcs[first[n + 1]].
**
**   watched       each node's watched arc
**   work          the arcs visited at this offset, for so many `paths`
**   units         what the flow carries in a turn
**   total_length  the sum of those units' route lengths
**   turns         the best so far
**   undo_log      a t_sent for all that was sent since `turns` last fell
**   due_now       the nodes with an event at this offset; so many are `handled`
**   due_later     those with a later one, on their way into the `heap`
**   orphans       the nodes that a path has cut off from their roots
**   levelled      the nodes that have a `level`, in Dinic's method
*/
typedef struct s_residual
{
	t_pool			*pool;
	const t_colony	*colony;
	int32_t			nodes;
	int32_t			source;
	int32_t			sink;
	int32_t			*first;
	t_arc			*arcs;
	t_node_label	*labels;
	int8_t			*sides;
	t_tree_node		*tree;
	int32_t			*watched;
	int64_t			offset;
	size_t			work;
	int64_t			paths;
	int64_t			units;
	int64_t			total_length;
	int64_t			turns;
	t_bytes			undo_log;
	t_ints			due_now;
	size_t			handled;
	t_ints			due_later;
	t_heap			heap;
	t_ints			orphans;
	t_ints			levelled;
	int32_t			*level;
	int32_t			*next_arc;
	t_ints			path;
}	t_residual;

int32_t		node_in(int32_t room);
int32_t		node_out(int32_t room);
int32_t		node_room(int32_t node);
bool		node_is_out(int32_t node);
int32_t		arc_index(const t_residual *net, const t_arc *arc);
bool		arc_is_forward(int32_t from, const t_arc *arc);
int64_t		cost_in_turns(int64_t cost);
int64_t		node_potential(const t_residual *net, int32_t node);
void		set_side(t_residual *net, int32_t node, int side);
bool		arc_is_tight(const t_residual *net, int32_t from, const t_arc *arc);
bool		path_saves_turns(const t_residual *net);

void		residual_build(t_residual *net, t_pool *pool,
				const t_colony *colony);
void		trees_open(t_residual *net);
void		levels_open(t_residual *net);
bool		arc_crosses(const t_residual *net, int side, const t_arc *arc);
void		watch_arcs(t_residual *net, int32_t node);
void		join_tree(t_residual *net, int32_t node, int side);
void		link_to_parent(t_residual *net, int32_t node, int32_t arc);
void		cut_if_in_tree(t_residual *net, int32_t node, int32_t arc);
void		set_free(t_residual *net, int32_t node);
void		dissolve_orphans(t_residual *net);
void		plant_trees(t_residual *net);
void		offer_event(t_residual *net, int32_t node, int64_t due,
				int32_t arc);
int32_t		next_event(t_residual *net);
int32_t		grow_until_trees_meet(t_residual *net);
void		fill_tree_path(t_residual *net, int32_t node);
bool		level_tight_arcs(t_residual *net);
void		send_blocking_flow(t_residual *net);
void		fill_path(t_residual *net);
void		undo_useless_flow(t_residual *net);
int64_t		*tolls_from_potentials(const t_residual *net);
t_routes	*take_routes(t_residual *net);

#endif
