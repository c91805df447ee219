/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colony.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COLONY_H
# define COLONY_H

# include "libft.h"

/*
** The graph in the middle: readers build it and solvers read it. A room is its
** number in order of appearance. A map is under 1 GiB, so rooms and tunnels
** stay under 2^28 and their counts fit an int32_t with room to spare.
*/

# define NO_ROOM -1
# define NO_ARC -1
# define UNREACHABLE INT32_MAX

/*
** The rooms' names, and a hashtable from name to room.
**
**   slots  [ hash bits above the mask | room + 1 ], or 0; probed linearly
**   keys   a word a room: a name of up to 8 bytes is the word itself; a longer
**          one is [ size:24 | offset in long_text:32 | 0:8 ]
**
** The seed differs from run to run, so nobody can choose names that collide.
** Nothing is ever listed in the order of the slots.
*/
typedef struct s_names
{
	uint32_t	*slots;
	uint32_t	mask;
	int32_t		count;
	uint64_t	seed;
	t_bytes		keys;
	t_bytes		long_text;
	t_bytes		size_in_use;
}	t_names;

/* A name that is ready to look up. The key of a long one is 0. */
typedef struct s_name
{
	t_slice		text;
	uint64_t	key;
	uint32_t	hash;
}	t_name;

typedef struct s_place
{
	int64_t	x;
	int64_t	y;
}	t_place;

/*
** `tunnels` holds two rooms a tunnel, as listed: maybe twice, never to itself.
** `places` holds a t_place a room, where the reader was asked for them.
** `cycle_ends` says where each room's digits end in `cycle_digits`.
** `narrow_direct`: a tunnel from start to end carries one ant a turn, not all.
*/
typedef struct s_colony
{
	t_names	names;
	t_ints	tunnels;
	t_bytes	places;
	t_bytes	cycle_digits;
	t_ints	cycle_ends;
	int64_t	ants;
	int32_t	start;
	int32_t	end;
	bool	narrow_direct;
}	t_colony;

/* The neighbours of node n are to[first[n]] up to to[first[n + 1]]. */
typedef struct s_graph
{
	int32_t	*first;
	int32_t	*to;
	int32_t	size;
}	t_graph;

void		colony_open(t_colony *colony, t_pool *pool);
void		colony_add_cell(t_colony *colony, t_pool *pool, t_place place);
void		colony_add_place(t_colony *colony, t_pool *pool, t_place place);
t_place		colony_place(const t_colony *colony, int32_t room);
void		colony_add_tunnel(t_colony *colony, t_pool *pool, int32_t a,
				int32_t b);
t_place		place_at(int64_t x, int64_t y);
t_slice		colony_name(const t_colony *colony, int32_t room);

void		colony_add_cycle(t_colony *colony, t_pool *pool, t_slice digits);
t_slice		colony_cycle(const t_colony *colony, int32_t room);
bool		colony_changes(const t_colony *colony);
bool		colony_walled(const t_colony *colony, int32_t room, int64_t turn);

t_name		names_prepare(const t_names *names, t_slice text);
t_slice		names_text(const t_names *names, int32_t room);
void		names_prefetch(const t_names *names, int32_t room);
void		names_store(t_names *names, t_pool *pool, const t_name *name);
bool		names_may_hold(const t_names *names, size_t size);

void		names_open(t_names *names, t_pool *pool);
void		names_resize(t_names *names, t_pool *pool, uint32_t slots);
void		names_drop_table(t_names *names, t_pool *pool);

uint32_t	*names_lookup(const t_names *names, const t_name *name);
bool		names_add(t_names *names, t_pool *pool, const t_name *name);
int32_t		names_find_prepared(const t_names *names, const t_name *name);
int32_t		names_find(const t_names *names, t_slice text);

void		graph_build(t_graph *graph, t_pool *pool, const t_ints *tunnels,
				int32_t size);
void		graph_of_colony(t_graph *graph, t_pool *pool,
				const t_colony *colony);
void		graph_free(t_graph *graph, t_pool *pool);
int32_t		graph_arc(const t_graph *graph, int32_t a, int32_t b);
bool		graph_links(const t_graph *graph, int32_t a, int32_t b);
int64_t		graph_distance(const t_graph *graph, t_pool *pool,
				const int32_t *ends, bool *avoided);
int32_t		*graph_distances(const t_graph *graph, t_pool *pool, int32_t from);

#endif
