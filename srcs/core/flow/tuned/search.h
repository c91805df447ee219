/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SEARCH_H
# define SEARCH_H

# include "network.h"

/*
** The search for shortest augmenting paths: the primal-dual (Hungarian) method,
** run from both ends, and keeping its trees from one path to the next.
**
** THE FLOW IS A MATCHING. Each node is split into an IN half and an OUT half.
** OUT a is matched to IN b where a route goes from a to b, and to its own IN
** where no route uses a. A root has one half, unmatched until a route uses it.
** The residual graph is never built: it is "from an OUT half to any IN half
** next to it but its mate, and from an IN half to its mate".
**
**   OUT a -> IN b -> OUT b     b is free: walk through it
**   OUT a -> IN b -> OUT p     b follows p on a route: cancel that tunnel
**   OUT p -> IN p -> OUT o     p follows o: cancel that too, which frees p
**
** A tunnel costs 1. Leaving a node of r rooms free costs 1 - r, so a path that
** goes through it pays r - 1 more: the tunnels inside the corridor.
**
** POTENTIALS. Each half has a potential, and an arc's reduced cost is its cost
** less the potentials of its two halves. It is never negative, and is 0 between
** mates. So a path of tight arcs, those of reduced cost 0, is a shortest one.
**
** TREES. Side OUT grows an alternating tree along tight arcs from each
** unmatched root of the start, and side IN likewise, backwards, from the end's.
** A tree enters by an inner half and goes on from that one's mate, an outer
** half. Side OUT's outer halves are OUT halves, and side IN's are IN halves.
**
**   root -> IN a = OUT a -> IN b = OUT b  ~~>  IN c = OUT c <- root
**   outer   inner  outer    inner  outer       outer  inner    outer
**   '------------ side OUT ------------'       '----- side IN -----'
**
** DUAL STEPS. When a side can grow no more, the potentials of its outer halves
** rise by 1 and those of its inner halves fall by 1. Its own arcs stay tight,
** and the arcs that leave it get 1 cheaper. That is a single addition, to the
** side's dual offset, since a half in a tree stores its potential less what
** the offset adds. The sides take these steps in turn, OUT first.
**
** A tight arc between the sides, ~~> above, completes an augmenting path. Its
** length is the sum of its roots' potentials, which is that of the offsets.
**
** A half joins a tree once the offset is its distance from a root, which is
** under the number of rooms, and a deferred scan waits less than as long again.
** So potentials fit an int32_t.
** tests/suite/flow_invariants.cpp checks all this after every augmentation.
*/

/* A kind of half, and the side that has that kind as its outer halves. */
# define OUT 0
# define IN 1

# define NO_MATE -1
# define NO_TREE 0
# define NO_ROOT -2
# define SCANNED 0
# define QUEUED 1

/* In place of a reduced cost: no dual step would make that arc tight. */
# define NEVER_TIGHT INT32_MAX

# define BUCKETS 31

/*
** `tree` is NO_TREE or a tree_id. The half that a root lacks is in a tree of
** the root's side that has NO_ROOT, so no search enters it or dissolves it.
** `link` is an inner half's parent, and QUEUED or SCANNED on an outer half.
*/
typedef struct s_half
{
	int32_t	potential;
	int32_t	mate;
	int32_t	tree;
	int32_t	link;
}	t_half;

typedef struct s_node
{
	t_half	half[2];
}	t_node;

/*
** One side's trees. The nodes in `queue` are scanned before the next dual step.
** A node whose arcs out of the forest are none of them tight is deferred: it
** waits in buckets[n], and is queued again when the offset is a multiple of
** 2^n. `deferred` counts the entries of all buckets.
*/
typedef struct s_forest
{
	t_ints	queue;
	t_ints	buckets[BUCKETS];
	size_t	deferred;
	int32_t	offset;
}	t_forest;

/*
** `side` is the one that is growing. Its queue is scanned a `batch` at a time,
** of which `batch_done` are done. `dissolved` is scratch space.
** `scanned_before` is what `arcs_scanned` was at the last dual step.
**
** `paths` holds a t_path for each path so far, made of t_step between nodes.
** `turns` is the best so far, and the first `paths_needed` reach it.
*/
typedef struct s_search
{
	t_pool			*pool;
	const t_colony	*colony;
	int64_t			max_routes;
	t_network		network;
	t_node			*nodes;
	t_forest		forests[2];
	int				side;
	t_ints			batch;
	size_t			batch_done;
	t_ints			dissolved;
	int64_t			arcs_scanned;
	int64_t			scanned_before;
	t_bytes			paths;
	t_bytes			steps;
	int64_t			paths_found;
	int64_t			total_length;
	int64_t			turns;
	int32_t			paths_needed;
}	t_search;

bool		search_run(t_search *search, t_plan *plan);
void		search_open(t_search *search, t_pool *pool, const t_colony *colony,
				t_plan_goal goal);
int32_t		search_free_cost(const t_search *search, int32_t node);
int32_t		search_path_length(const t_search *search);
bool		search_is_over(const t_search *search);

int32_t		tree_id(int32_t root, int side);
int32_t		tree_root(int32_t tree);
int			tree_side(int32_t tree);

bool		forest_holds(const t_half *half, int side);
void		forest_queue(t_search *search, int side, int32_t node);
void		forest_defer(t_search *search, int side, int32_t node,
				int32_t reduced_cost);
void		forest_dual_step(t_search *search, int side);
int32_t		queued_node(const t_search *search, const t_ints *queue, size_t at);

bool		scan_node(t_search *search, int side, int32_t node,
				t_step *meeting);
bool		find_path(t_search *search, t_step *meeting);
void		match_halves(t_search *search, int32_t from, int32_t to);
void		record_path(t_search *search, size_t first_step);
void		augment(t_search *search, t_step meeting);
void		plant_root(t_search *search, int32_t node, int side);
void		leave_tree(t_search *search, t_half *half, int kind);
void		dissolve_tree(t_search *search, int32_t tree);

/* Takes all further paths of the present length: see push_relabel.h. */
void		match_tight_arcs(t_search *search);

int64_t		*collect_tolls(const t_search *search);
t_routes	*decompose_into_routes(const t_search *search);
t_paths		*paths_between_rooms(const t_search *search);

#endif
