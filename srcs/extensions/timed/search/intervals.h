/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   intervals.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef INTERVALS_H
# define INTERVALS_H

# include "../expanded/expanded.h"

/*
** The search for an augmenting path. It stands on a vertex that lacks an ant,
** and looks at each vertex that could send one: the same room or a neighbour, a
** turn earlier.
**
**   The sender is empty:  now the sender lacks an ant.
**   The sender is used:   its ant is diverted, and the vertex that it went to
**                         lacks one.
**
** It may also cancel the move that the vertex itself sends on, and so go
** forward a turn. It succeeds at an empty origin, or in the source.
**
**   before   a ==> b      c lacks an ant, and looks at the used vertex a.
**                  c
**   after    a     b      Now b lacks one, and the search goes on from there.
**             '==> c
**
** Most rooms stay empty for many turns, or hold an ant that waits. So the
** search takes such an interval of turns in one step, with bit masks.
**
** `seen` marks the senders. A search that fails leaves its marks: no ant can
** ever reach those vertices, so all failures together cost one pass, and the
** edge of what they saw is the minimum cut.
*/

# define NO_INTERVAL -1
# define PAGE_INTERVALS 1024

/*
** The search is greedy. It prefers a room that is near an ant, and an interval
** that has used up few turns, which keeps routes short and direct.
*/
# define DISTANCE_WEIGHT 3
# define TURN_WEIGHT 2

/*
** The vertices of a room from turn `first` to `last` lack an ant, or any one of
** them would do. If they are empty, the last is the sender that the `parent`
** looked at. Otherwise the sender is in the room `diverted`, at the turn before
** the first. `below` is the next interval in the bucket, counted from 1.
*/
typedef struct s_interval
{
	int32_t	room;
	int32_t	first;
	int32_t	last;
	int32_t	diverted;
	int32_t	parent;
	int32_t	below;
}	t_interval;

/*
** The intervals are kept in `pages`, and wait in `buckets` by their priority.
** `current` is being expanded.
** `distance` is each room's from the nearest ant that is not yet routed, as it
** was `work` intervals ago.
*/
typedef struct s_interval_search
{
	t_timed_network	*net;
	t_bytes			pages;
	int32_t			count;
	int32_t			current;
	int32_t			found;
	int32_t			*buckets;
	int32_t			lowest_bucket;
	int32_t			highest_bucket;
	int32_t			*distance;
	t_ints			queue;
	int64_t			work;
}	t_interval_search;

void		intervals_open(t_interval_search *search, t_timed_network *net);
t_interval	*interval_at(const t_interval_search *search, int32_t index);
void		interval_add(t_interval_search *search, t_vertex first,
				int32_t last, int32_t diverted);
bool		interval_take(t_interval_search *search);

void		reach_senders(t_interval_search *search, int32_t room,
				int32_t first, int32_t last);
void		measure_distances(t_interval_search *search);

/* Whether one more ant can be brought to the vertex. */
bool		find_ant_for(t_interval_search *search, t_vertex vertex);

/* Brings one more ant to the vertex, if it can be, and lets it finish there. */
bool		route_ant_to(t_interval_search *search, t_vertex vertex);

/* Routes ants into the sink in that turn, up to `most`, and counts them. */
int64_t		route_arrivals(t_interval_search *search, int32_t turn,
				int64_t most);

#endif
