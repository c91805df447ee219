/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SEARCH_H
# define SEARCH_H

# include "timelines.h"
# include "../timed_colony.h"

/*
** The search for an augmenting path, from one ant. It takes a whole interval of
** turns in one step, so its cost follows the stays, and not rooms x turns.
**
** It holds a spare ant in a room at the end of some turns, and looks at the
** next turn of that room and of its neighbours:
**
**   A gap:   the spare ant goes in, and may stay to the gap's end.
**   A stay:  the spare ant takes the place, and the ant that had it is spare
**            instead, after any earlier turn of that stay or of its way there.
**
** It succeeds in the end, or in a goal's gap that lasts to the horizon. If it
** fails with no marks left from before, the edge of its marks is a minimum cut.
*/

# define NO_INTERVAL -1

/* So many stays of a room are looked at in one go, the latest first. */
# define STAYS_AT_ONCE 4

/*
** The search is greedy. It prefers a room that is near a free finish, and then
** an early turn. A horizon that is longer than the colony is wide is spent in
** queues, so there it prefers few moves instead.
*/
# define DISTANCE_WEIGHT 3
# define TURN_WEIGHT 1

/*
** Once searches have expanded so many intervals for each room, what they expand
** in vain stays marked, as in Pothen and Fan's matching. That is cleared when a
** search fails.
*/
# define WORK_BEFORE_MARKS_STAY 16

/*
** An ant that meets no other costs so many intervals a move, and the rest is
** waste. A crowd that queues for the end wastes much, and is better routed a
** turn at a time, from the end. So the search gives up once it has wasted a
** fair share of what that would cost.
*/
# define INTERVALS_A_MOVE 2
# define VERTICES_AN_INTERVAL 64
# define WASTE_A_ROOM 8

/*
**   IN_GAP      a gap is entered
**   IN_STAY     a stay is taken over, in some turn from `entry` to `last` + 1
**   BACK        a stay's ant has lost the next one, or is the first spare
**   UNEXAMINED  the turns in which the room has yet to be looked at
*/
typedef enum e_reach
{
	REACH_IN_GAP,
	REACH_IN_STAY,
	REACH_BACK,
	REACH_UNEXAMINED
}	t_reach;

/*
** An ant is spare in the `room` after any turn from `first` to `last`, which
** may be none. `stay` has the marks. `below` is the next interval in its
** bucket.
*/
typedef struct s_spare
{
	t_stay	*stay;
	t_reach	reach;
	int32_t	room;
	int32_t	first;
	int32_t	last;
	int32_t	entry;
	int32_t	moves;
	int32_t	parent;
	int32_t	below;
}	t_spare;

/* The turns in which a room may be entered from the interval `parent`. */
typedef struct s_window
{
	int32_t	room;
	int32_t	first;
	int32_t	last;
	int32_t	parent;
}	t_window;

/*
** Turns in which a room has been looked at already, by the search of that
** `number`. So many of its tunnels are `passed` over at first, since the last
** search to finish from this room tried them in vain.
*/
typedef struct s_examined
{
	int32_t	number;
	int32_t	first;
	int32_t	last;
	int32_t	passed;
}	t_examined;

/* The ant in `from` is in `to` at the end of the turn. */
typedef struct s_timed_move
{
	int32_t	turn;
	int32_t	from;
	int32_t	to;
}	t_timed_move;

/*
**   arrivals    the t_timed_move into the end, which no search takes back
**   nearest     each room's distance to any finish. It prunes what is too late
**   guide       the same to a free one, as it was `guide_age` intervals ago
**   reserves    origins that need not be used: backwards, the goals to spare
**   width       the distance across the colony
**   work        the intervals that searches have expanded at this horizon
**   is_probing  the aim is not to finish, but to be where one still can
*/
typedef struct s_stay_search
{
	t_pool					*pool;
	const t_timed_colony	*timed;
	const t_colony			*colony;
	t_timelines				lines;
	t_bytes					arrivals;
	int32_t					horizon;
	int32_t					*nearest;
	int32_t					*guide;
	t_ints					queue;
	int64_t					guide_age;
	int64_t					*reserves;
	int64_t					reserve_count;
	int32_t					width;
	t_bytes					intervals;
	int32_t					*buckets;
	int32_t					lowest_bucket;
	int32_t					highest_bucket;
	int32_t					found;
	int32_t					number;
	t_examined				*examined;
	t_ints					marked_rooms;
	bool					*is_marked;
	bool					has_old_marks;
	int64_t					work;
	int64_t					waste;
	bool					has_given_up;
	bool					is_probing;
}	t_stay_search;

void		stay_search_open(t_stay_search *search,
				const t_timed_colony *timed);
void		search_set_horizon(t_stay_search *search, int32_t horizon);
void		guide_measure(t_stay_search *search);

t_spare		*spare_at(const t_stay_search *search, int32_t index);
t_spare		*spare_add(t_stay_search *search, t_window window, t_stay *stay,
				t_reach reach);
int32_t		spare_take(t_stay_search *search);
void		spare_unmark(const t_spare *interval);
void		marks_clear(t_stay_search *search);

t_window	window_of(int32_t room, int32_t first, int32_t last,
				int32_t parent);
int32_t		deadline_in(const t_stay_search *search, int32_t room);
bool		is_finish(const t_stay_search *search, int32_t room);
bool		is_spent_in_queues(const t_stay_search *search);
bool		search_from(t_stay_search *search, int32_t origin);
void		reach_back(t_stay_search *search, int32_t room, t_stay *stay,
				int32_t parent);
void		reach_room(t_stay_search *search, t_window window);
void		reach_window(t_stay_search *search, t_window window);
void		augment_timelines(t_stay_search *search);

/* An origin is its distance to a finish times 2^32, plus its room. */
int32_t		origin_room(int64_t origin);
int64_t		origin_distance(int64_t origin);

/*
** Finds a way for the ant there, or else for a reserve, which then changes
** places with it. On failing it leaves the cut marked.
*/
bool		route_ant(t_stay_search *search, int64_t *origin);

/* After that has failed: whether a later horizon would do. */
bool		can_ever_finish(t_stay_search *search, int32_t origin);

void		tolls_from_marks(t_tolls *tolls, const t_stay_search *search);

/* The flow's moves, in no order, and with no two ants that swap. */
void		list_moves(t_bytes *moves, const t_stay_search *search);
void		plan_use_moves(t_plan *plan, const t_bytes *moves);

#endif
