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
** routes. A potential is a node's distance in some phase less the sink's then,
** or its first distance to the sink: two paths' costs at most. A map under 1
** GiB has under 2^26 priority rooms, so their share stays under half a turn,
** and rounding a potential gives its turns. The turns are under 2^32, so all
** fits an int64_t.
*/

# define TURN_COST 536870912
# define UNREACHED INT32_MAX
# define NOT_LABELLED INT64_MAX

/* `residual` is what is left of its capacity: how much more can be sent. */
typedef struct s_arc
{
	int32_t	to;
	int32_t	reverse;
	int32_t	residual;
	int32_t	cost;
}	t_arc;

/* `distance` is from the source by reduced costs, in the last search. */
typedef struct s_node_label
{
	int64_t	potential;
	int64_t	distance;
}	t_node_label;

/* An entry of the undo log. */
typedef struct s_sent
{
	int32_t	arc;
	int32_t	units;
}	t_sent;

/*
** Node n has arcs[first[n]] up to arcs[first[n + 1]].
**
** An arc's reduced cost is its cost, plus the `potential` of its tail, less
** that of its head. It is never negative on an arc that is not full, and an arc
** on which it is 0 is tight. The sink's potential is 0, so the source's is the
** length of a tight path, negated.
**
** `units` and `total_length` are the flow's k and C. `turns` is the best so
** far, and `undo_log` holds a t_sent for all that was sent since it
** last fell. The rest is the searches' scratch space.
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
	int64_t			units;
	int64_t			total_length;
	int64_t			turns;
	t_bytes			undo_log;
	t_ints			labelled;
	t_ints			levelled;
	t_heap			heap;
	int32_t			*level;
	int32_t			*next_arc;
	t_ints			queue;
	t_ints			path;
}	t_residual;

int32_t		node_in(int32_t room);
int32_t		node_out(int32_t room);
bool		node_is_out(int32_t node);
bool		arc_is_forward(int32_t from, const t_arc *arc);
int64_t		cost_in_turns(int64_t cost);
int64_t		reduced_cost(const t_residual *net, int32_t from, const t_arc *arc);
int64_t		tight_path_cost(const t_residual *net);
bool		path_saves_turns(const t_residual *net);

void		residual_build(t_residual *net, t_pool *pool,
				const t_colony *colony);
void		open_labels(t_residual *net);
void		open_potentials(t_residual *net);
void		update_potentials(t_residual *net);
bool		level_tight_arcs(t_residual *net);
void		send_blocking_flow(t_residual *net);
void		fill_path(t_residual *net);
void		undo_useless_flow(t_residual *net);
int64_t		*tolls_from_potentials(const t_residual *net);
t_routes	*take_routes(t_residual *net);

#endif
