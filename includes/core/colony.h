/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colony.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COLONY_H
# define COLONY_H

# include "core/names.h"

/*
** The one model: readers build it, and solvers and the checker read it.
**
** A room is its number, in order of appearance. A map is under 1 GiB, so rooms
** and tunnels stay under 2^28 and their counts fit an int32_t with room to
** spare. The start and the end are the terminals, and hold any number of ants.
*/

# define NO_ROOM NO_NAME
# define NO_TUNNEL NO_NAME

/* A map of this many bytes, 1 GiB, is refused. */
# define MAP_SIZE_LIMIT 1073741824

typedef struct s_place
{
	int64_t	x;
	int64_t	y;
}	t_place;

/*
** The subject's colony is the first six fields:
**
**   tunnels        two rooms for each; maybe listed twice, never to itself
**
** The others are empty in the plain case, so a plain map pays nothing for them:
**
**   narrow_direct  a tunnel from start to end carries one ant a turn, not all
**   is_directed    each tunnel leads one way, from its first room: a network
**   places         a t_place for each room, where the reader was asked for them
**   tunnel_index   finds a tunnel by its rooms, where repeats are forbidden
**   room_tags      capacities, transit times and colours: see tags.h
**   cycle_digits   moving walls; `cycle_ends` says where each room's digits end
**   closings       the turn from which each room is walled, or 0 for never
**   placed         with no start, the rooms that hold ants, ascending
**   last_ants      the number of the last ant in each, unless each holds one
**   goals          with no end, the rooms in which ants may finish, ascending
*/
typedef struct s_colony
{
	int64_t	ants;
	int32_t	rooms;
	int32_t	start;
	int32_t	end;
	t_names	*names;
	t_ints	tunnels;
	bool	narrow_direct;
	bool	is_directed;
	t_bytes	places;
	t_names	*tunnel_index;
	t_bytes	room_tags;
	t_bytes	tunnel_tags;
	t_names	*colours;
	t_bytes	cycle_digits;
	t_ints	cycle_ends;
	t_ints	closings;
	t_ints	placed;
	t_ints	last_ants;
	t_ints	goals;
}	t_colony;

void	colony_open(t_colony *colony, t_pool *pool);
bool	colony_add_room(t_colony *colony, t_pool *pool, const t_name *name);
void	colony_add_tunnel(t_colony *colony, t_pool *pool, int32_t a, int32_t b);
t_slice	colony_name(const t_colony *colony, int32_t room);
bool	colony_is_terminal(const t_colony *colony, int32_t room);

bool	colony_index_tunnel(t_colony *colony, t_pool *pool, int32_t a,
			int32_t b);
int32_t	colony_find_tunnel(const t_colony *colony, int32_t a, int32_t b);

t_place	place_at(int64_t x, int64_t y);
void	colony_add_place(t_colony *colony, t_pool *pool, t_place place);
t_place	colony_place(const t_colony *colony, int32_t room);
void	colony_append_room(t_colony *colony, t_pool *pool, t_slice name,
			t_place place);
void	colony_add_cell(t_colony *colony, t_pool *pool, t_place place);

void	colony_add_cycle(t_colony *colony, t_pool *pool, t_slice digits);
t_slice	colony_cycle(const t_colony *colony, int32_t room);
int32_t	colony_closing(const t_colony *colony, int32_t room);
bool	colony_changes(const t_colony *colony);
bool	colony_walled(const t_colony *colony, int32_t room, int64_t turn);

int32_t	colony_ants_in(const t_colony *colony, int32_t room);
bool	colony_has_ant(const t_colony *colony, int32_t room);
bool	colony_is_goal(const t_colony *colony, int32_t room);
int32_t	colony_origin(const t_colony *colony, int64_t ant);
bool	colony_is_timed(const t_colony *colony);

#endif
