/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walking.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WALKING_H
# define WALKING_H

# include "maze/walkers.h"

# define GIVEN_UP INT32_MAX

/*
** Tremaux's walk. The walker sees one room, and marks a passage each time that
** it walks it: never one with two marks; back, when a new passage leads to a
** known room; else an unmarked one at random, or failing that the one with one.
**
** Each room's neighbours are shuffled as far as it has `tried` them, and the
** marks follow from that. A room's first passage is the way in, with one mark
** until the walker leaves by it and the room is GIVEN_UP: by then all of its
** passages have two. Any other passage that is yet to be tried has none.
** `back_to` is the room to go back to, where that is the next step.
*/
typedef struct s_walk
{
	t_graph		graph;
	int32_t		*tried;
	t_random	random;
	int32_t		start;
	int32_t		end;
	int32_t		room;
	int32_t		back_to;
	int64_t		walked;
}	t_walk;

/*
** A walker that sees only where it is. `entered_from` has, for each place, the
** one from which it was first entered. Those lead back to the start without a
** loop, and are its route.
*/
typedef struct s_walking
{
	const t_passages	*passages;
	t_trail				*trail;
	int32_t				*entered_from;
	int32_t				place;
}	t_walking;

/* The arcs of a place end where those of the next begin. */
int32_t	first_arc(const t_passages *passages, int32_t place);

/* NO_ROOM where a wall is in the way. */
int32_t	arc_target(const t_passages *passages, int32_t arc);
int32_t	arc_reverse(const t_passages *passages, int32_t arc);
int32_t	count_ways(const t_passages *passages, int32_t place);
bool	is_exit(const t_passages *passages, int32_t place);

void	walking_open(t_walking *walking, const t_passages *passages,
			t_trail *trail);
void	walking_enter(t_walking *walking, int32_t place);
void	walking_finish(t_walking *walking);
void	trail_finish(t_trail *trail);
void	trail_walk_route(t_trail *trail, const t_passages *passages);

void	search_grid(const t_passages *passages, t_trail *trail);

void	walk_shortest(const t_passages *passages, t_trail *trail);
void	walk_tremaux(const t_passages *passages, t_trail *trail);
void	walk_left_hand(const t_passages *passages, t_trail *trail);
void	walk_right_hand(const t_passages *passages, t_trail *trail);
void	walk_filling(const t_passages *passages, t_trail *trail);
void	walk_random_mouse(const t_passages *passages, t_trail *trail);

typedef struct s_walker_row
{
	const char	*name;
	void		(*walk)(const t_passages *passages, t_trail *trail);
}	t_walker_row;

/* Uses the colony's tunnels up. */
void	tremaux_open(t_walk *walk, t_pool *pool, t_colony *colony,
			uint64_t seed);
bool	tremaux_step(t_walk *walk);
int32_t	tremaux_way_in(const t_walk *walk, int32_t room);

#endif
