/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   playback.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PLAYBACK_H
# define PLAYBACK_H

# include "core/plan.h"

# define NO_SUCCESSOR -1

/*
** Ants that travel together, numbered from `ant` on. They are in `room`, and
** `next` is where this turn takes them. On a route or an itinerary, `stop` is
** the place in the list of rooms that they reach next, and `in_flight` says
** that they have made the first of two moves to it.
*/
typedef struct s_group
{
	int32_t	ant;
	int32_t	count;
	int32_t	room;
	int32_t	next;
	size_t	stop;
	bool	in_flight;
}	t_group;

/*
** A timed successor: at the times from `begin` up to `end`, a time being the
** number of turns played, the ant in this room moves to `to`. A room's
** successors are nested in time, as `outer` and `inner`, and the innermost that
** covers the time holds, since a later path reroutes the earlier ones.
*/
typedef struct s_successor
{
	int64_t	begin;
	int64_t	end;
	int64_t	outer;
	int64_t	inner;
	int32_t	to;
}	t_successor;

/*
** `successor` is the one that held last. `entering` is the group, counted from
** 1, that enters the room in this turn.
*/
typedef struct s_room_state
{
	int64_t	successor;
	int32_t	entering;
	bool	occupied;
}	t_room_state;

/*
** `turn` is the one being played, from 1, and `moves` its moves so far.
** `groups` are the ants that have left the start and not arrived, by number.
** Only paths have `successors`, only a plan that frees first has `rooms`, and
** only a schedule has a `next_itinerary`.
*/
struct s_playback
{
	const t_plan	*plan;
	int64_t			turn;
	t_turn			moves;
	t_group			*groups;
	size_t			group_count;
	int32_t			departed;
	t_successor		*successors;
	t_room_state	*rooms;
	int32_t			next_itinerary;
};

t_group	*group_depart(t_playback *playback, int32_t count);
void	group_move(t_playback *playback, const t_group *group);
void	groups_move_in_queues(t_playback *playback);
void	groups_settle(t_playback *playback);

void	successors_build(t_playback *playback, t_pool *pool);
int32_t	successor_now(t_playback *playback, int32_t room);

void	play_routes_turn(t_playback *playback);
void	play_paths_turn(t_playback *playback);
void	play_schedule_turn(t_playback *playback);

#endif
