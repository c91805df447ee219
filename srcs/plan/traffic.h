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

# define LABEL_SIZE 16
# define NO_SIGN -1

/* An ant on a route. Its label is `L12-`, with the size in the last byte. */
typedef struct s_marcher
{
	char		label[LABEL_SIZE];
	uint32_t	stop;
	uint32_t	end_stop;
}	t_marcher;

/*
** Ants on fixed routes. The stops' names lie in `names` in order, each with a
** space after it, from offsets[stop]. `recruit` is the last ant to leave.
*/
typedef struct s_march
{
	t_bytes		names;
	uint32_t	*offsets;
	size_t		longest_move;
	t_marcher	*ants;
	size_t		count;
	size_t		kept;
	t_marcher	recruit;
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
