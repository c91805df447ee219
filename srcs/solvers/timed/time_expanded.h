/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   time_expanded.h                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIME_EXPANDED_H
# define TIME_EXPANDED_H

# include "graph.h"
# include "timed.h"

/*
** A cell is numbered turn * rooms + room, and takes five bytes.
**
** An augmenting path is found backwards, from the end at the latest turn. The
** search stands on a cell that lacks an ant, and has two kinds of residual arc:
**
**   push    an ant in from a neighbour, or the same room, a turn earlier. If
**           that cell is empty it now lacks one; if not, the cell that its ant
**           went to does
**   cancel  the move that this cell sends on; the cell that it led to lacks one
**
** It succeeds on reaching the source: the start, before that is first walled.
** What a failed search saw, no ant can ever reach again, so it is marked dead
** for good: all failures together cost one pass over the cells.
*/

# define NO_PARENT -1
# define NEVER_WALLED INT64_MAX

/* A walled cell is dead from the outset. */
typedef enum e_mark
{
	MARK_DEAD = 1,
	MARK_SEEN = 2,
	MARK_FROM_START = 4
}	t_mark;

/*
** The ant in an ordinary cell is in room `next[cell]` a turn later; NO_ROOM
** where the cell is empty. The terminals hold many ants, so for them `next`
** counts those that were in the start a turn before. `direct`: a direct tunnel
** takes every ant in the last turn, and there are no cells.
*/
struct s_schedule
{
	const t_colony	*colony;
	t_graph			graph;
	int32_t			*next;
	unsigned char	*marks;
	int64_t			turns;
	int64_t			moves;
	bool			direct;
};

/* `room` is a turn earlier for a push, and a turn later for a cancel. */
typedef struct s_residual_arc
{
	int32_t	room;
	bool	cancels;
}	t_residual_arc;

typedef enum e_reach
{
	REACH_NOTHING,
	REACH_CELL,
	REACH_SOURCE
}	t_reach;

/*
** A cell that the search reached from the node `parent`, by `arc`. `below` is
** the next node in its bucket, counted from 1.
*/
typedef struct s_search_node
{
	int32_t			room;
	int32_t			turn;
	int32_t			parent;
	int32_t			below;
	t_residual_arc	arc;
}	t_search_node;

/*
** `leads_out[phase * rooms + room]`: an ant there, alone, can reach the end.
** `buckets` is a bucket queue of the `nodes` that are yet to be scanned, by
** their room's `distance` from the start. Once walled, the start is no source
** and is costly to search from, so it ranks after its neighbours. `found` is
** the last node of an augmenting path.
*/
typedef struct s_expanded
{
	t_pool			*pool;
	const t_colony	*colony;
	t_timed_goal	goal;
	t_schedule		*schedule;
	bool			past_limit;
	int32_t			rooms;
	int32_t			period;
	int64_t			start_walled_at;
	int64_t			capacity;
	int64_t			ants_out;
	char			*leads_out;
	int32_t			*distance;
	int32_t			*buckets;
	int32_t			lowest_bucket;
	int32_t			queued;
	t_bytes			nodes;
	t_search_node	found;
}	t_expanded;

bool	period_find(t_expanded *net);
int64_t	least_turns(const t_expanded *net);
void	exits_find(t_expanded *net);
bool	layer_add(t_expanded *net);
bool	refuse_size(t_expanded *net);
bool	maximise_flow(t_expanded *net);
bool	residual_arc(const t_expanded *net, const t_search_node *node,
			int32_t number, t_residual_arc *arc);
t_reach	residual_follow(const t_expanded *net, const t_search_node *node,
			t_search_node *next);
bool	find_path_to(t_expanded *net, int32_t room, int32_t *push);
void	augment_found_path(t_expanded *net);
int32_t	flow_from_start(const t_schedule *schedule, int32_t cell);
void	add_flow_from_start(t_schedule *schedule, int32_t cell, int32_t ants);
void	schedule_finish(t_schedule *schedule);

#endif
