/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colony.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COLONY_H
# define COLONY_H

# include "core/names.h"

/*
** The graph in the middle: readers build it and solvers read it. A room is its
** number in order of appearance. A map is under 1 GiB, so rooms and tunnels
** stay under 2^28 and their counts fit an int32_t with room to spare.
**
** The start and the end are the terminals, and hold any number of ants.
*/

# define NO_ROOM NO_NAME
# define NO_LINK NO_NAME

/* A map of this many bytes, 1 GiB, is refused. */
# define MAP_SIZE_LIMIT 1073741824

typedef struct s_zones	t_zones;

/* What messages call an ant, a room, a tunnel, and whatever can have a toll. */
typedef struct s_nouns
{
	const char	*ant;
	const char	*an_ant;
	const char	*room;
	const char	*tunnel;
	const char	*resource;
}	t_nouns;

typedef struct s_place
{
	int64_t	x;
	int64_t	y;
}	t_place;

/*
** `tunnels` holds two rooms a tunnel, as listed: maybe twice, never to itself.
** `places` holds a t_place a room, where the reader was asked for them.
** `cycle_ends` says where each room's digits end in `cycle_digits`. With no
** start, an ant is in each of the `placed` rooms. With no end, the ants finish
** on `goals`. Both are in ascending order. `narrow_direct`: a tunnel from start
** to end carries one ant a turn, not all. `flyin` is NULL but in a Fly-in
** colony: see zones.h. `link_index` finds links by their rooms, where a reader
** forbids repeats.
*/
typedef struct s_colony
{
	t_names	*names;
	t_zones	*flyin;
	t_names	*link_index;
	t_ints	tunnels;
	t_bytes	places;
	t_bytes	cycle_digits;
	t_ints	cycle_ends;
	t_ints	placed;
	t_ints	goals;
	int64_t	ants;
	int32_t	rooms;
	int32_t	start;
	int32_t	end;
	bool	narrow_direct;
}	t_colony;

/*
** A command's own limits, which a reader asks about as it goes. False, with the
** reason, once the colony and so many bytes of comments pass them. May be NULL.
*/
typedef bool			(*t_size_check)(const t_colony *colony, size_t comments,
	t_writer *reason);

void					colony_open(t_colony *colony, t_pool *pool);
bool					colony_add_room(t_colony *colony, t_pool *pool,
							const t_name *name);
void					colony_add_tunnel(t_colony *colony, t_pool *pool,
							int32_t a,
							int32_t b);
t_slice					colony_name(const t_colony *colony, int32_t room);
bool					colony_is_terminal(const t_colony *colony,
							int32_t room);

const t_nouns			*colony_nouns(const t_colony *colony);
bool					colony_read_line(t_reader *reader, t_writer *error,
							t_slice *line);
t_slice					colony_peek_line(t_reader *reader);
bool					colony_index_link(t_colony *colony, t_pool *pool,
							int32_t a,
							int32_t b);
int32_t					colony_find_link(const t_colony *colony, int32_t a,
							int32_t b);

t_place					place_at(int64_t x, int64_t y);
void					colony_add_place(t_colony *colony, t_pool *pool,
							t_place place);
t_place					colony_place(const t_colony *colony, int32_t room);
void					colony_append_room(t_colony *colony, t_pool *pool,
							t_slice name,
							t_place place);
void					colony_add_cell(t_colony *colony, t_pool *pool,
							t_place place);

void					colony_add_cycle(t_colony *colony, t_pool *pool,
							t_slice digits);
t_slice					colony_cycle(const t_colony *colony, int32_t room);
bool					colony_changes(const t_colony *colony);
bool					colony_walled(const t_colony *colony, int32_t room,
							int64_t turn);

bool					colony_has_ant(const t_colony *colony, int32_t room);
bool					colony_is_goal(const t_colony *colony, int32_t room);
int32_t					colony_origin(const t_colony *colony, int64_t ant);
bool					colony_is_timed(const t_colony *colony);

#endif
