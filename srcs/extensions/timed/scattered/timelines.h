/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timelines.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIMELINES_H
# define TIMELINES_H

# include "core/graph.h"

/*
** A flow over rooms and turns, kept as what changes. Each room has a timeline:
** its stays in order, with gaps between them in which it is empty.
**
**   turn     0   1   2   3   4   5
**   desk   [ant    ]                   The desk's ant waits a turn. Its stay on
**   shelf  [###]   [desk][sofa]        the shelf is `from` the desk, and a stay
**   door   [###]       [shelf][shelf]  `from` its own room is a further wait.
**
** The first stay is at turn 0: an ant's, or else a wall.
*/

/*
** In place of the room that a stay is `from`. VACANT is for timeline_set alone.
*/
# define FROM_NOWHERE -1
# define WALL -2
# define VACANT -3

/* The last turn of a stay on a goal, which outlasts any horizon. */
# define FOR_EVER 1073741824

/*
** The other two are the search's marks. It has taken the ant away after each
** turn up to `reached`, and has been in the gap that follows from
** `gap_reached`.
*/
typedef struct s_stay
{
	int32_t	first;
	int32_t	last;
	int32_t	from;
	int32_t	reached;
	int32_t	gap_reached;
}	t_stay;

/* A room's share of the stays. One that outgrows it moves to their end. */
typedef struct s_timeline
{
	size_t	begin;
	int32_t	count;
	int32_t	capacity;
}	t_timeline;

/* `walled_until` is the last turn whose walls are among the stays. */
typedef struct s_timelines
{
	t_pool	*pool;
	t_bytes	rooms;
	t_bytes	stays;
	int32_t	walled_until;
}	t_timelines;

void	timelines_open(t_timelines *lines, t_pool *pool,
			const t_colony *colony);
void	timelines_copy(t_timelines *to, const t_timelines *from);
void	timelines_add_walls(t_timelines *lines, const t_colony *colony,
			int32_t horizon);

t_stay	*first_stay(const t_timelines *lines, int32_t room);
t_stay	*last_stay(const t_timelines *lines, int32_t room);

/* The last stay that begins by that turn. */
t_stay	*stay_at(const t_timelines *lines, int32_t room, int32_t turn);

/* With no marks. */
t_stay	stay_of(int32_t first, int32_t last, int32_t from);
void	stay_unmark(t_stay *stay);

/* The new stay's turns lie within one gap, or within one stay. */
void	timeline_set(t_timelines *lines, int32_t room, t_stay stay);

#endif
