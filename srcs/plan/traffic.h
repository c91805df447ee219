/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   traffic.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TRAFFIC_H
# define TRAFFIC_H

# include "plan.h"

# define LABEL_SIZE 12
# define STOP_TEXT 14
# define STOP_STEP 16
# define NO_SIGN -1

/*
** An ant on a route, in one 16-byte move: its label, `L12-`, and in `place` its
** next stop times STOP_STEP plus the label's size.
*/
typedef struct s_marcher
{
	char		label[LABEL_SIZE];
	uint32_t	place;
}	t_marcher;

/* A t_marcher as a vector, so that it takes its step in one register. */
typedef uint32_t __attribute__((vector_size(16)))	t_lanes;

/* A room's name and a space, likewise. The size is 0 where that is too long. */
typedef struct s_stop
{
	char			text[STOP_TEXT];
	unsigned char	size;
	unsigned char	leads_on;
}	t_stop;

/* Ants on fixed routes. The next to leave is `recruit` plus `units`. */
typedef struct s_march
{
	const t_plan	*plan;
	t_stop			*stops;
	size_t			longest_move;
	t_marcher		*ants;
	size_t			count;
	size_t			kept;
	t_marcher		recruit;
	char			units;
}	t_march;

/*
** Where one path sends the ant that is in a node from turn `begin` until `end`.
** A node's signs are nested in time, and the innermost that is up holds.
*/
typedef struct s_sign
{
	int64_t	begin;
	int64_t	end;
	int64_t	outer;
	int64_t	inner;
	int32_t	to;
}	t_sign;

/* `taker` is the walker, from 1, that enters the node in this turn. */
typedef struct s_junction
{
	int64_t	sign;
	int32_t	taker;
	bool	occupied;
}	t_junction;

typedef struct s_walker
{
	int32_t	ant;
	int32_t	at;
	int32_t	to;
}	t_walker;

/* The ants that have left the start and not reached the end, by number. */
typedef struct s_crowd
{
	t_walker	*walkers;
	int32_t		count;
	int32_t		departed;
}	t_crowd;

typedef struct s_overlay
{
	const t_flow	*flow;
	t_sign			*signs;
	t_junction		*junctions;
	t_crowd			crowd;
}	t_overlay;

/* A place in the list of the start's tunnels, and the ants that it has sent. */
typedef struct s_gate
{
	int32_t	layer;
	int32_t	arc;
	int32_t	sent;
}	t_gate;

void	routes_trace(t_plan *plan, t_pool *pool);

void	march_open(t_march *march, t_pool *pool, const t_plan *plan,
			char letter);
void	march_enlist(t_march *march, const t_route *route);
void	march_print(const t_plan *plan, t_pool *pool, t_move_writer *writer);

void	overlay_plan(t_plan *plan, t_pool *pool);
void	signs_put_up(t_overlay *overlay, t_pool *pool, const t_plan *plan);
int32_t	signs_read(t_overlay *overlay, int32_t node, int64_t turn);
void	overlay_print(const t_plan *plan, t_pool *pool, t_move_writer *writer);

void	schedule_print(const t_plan *plan, t_pool *pool, t_move_writer *writer);

#endif
