/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solving.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SOLVING_H
# define SOLVING_H

# include "core/playback.h"
# include "flow/dinic.h"

/*
** The search for the fewest turns: the quickest transshipment problem. Each
** horizon that is tried gets a maximum flow, which begins from that of the
** longest one that was too short.
**
**   short_flow  that flow, and `earlier` what the one before it achieved
**   enough      the shortest horizon that is known to do, or 0
**   gained_by   no ant of the short flow arrives after this turn
*/
typedef struct s_horizon_result
{
	int64_t	horizon;
	int64_t	ants_out;
}	t_horizon_result;

typedef struct s_horizon_search
{
	t_plan				*plan;
	const t_layout		*layout;
	t_flow				*short_flow;
	t_horizon_result	earlier;
	int32_t				enough;
	int32_t				gained_by;
}	t_horizon_search;

/* In place of a distance: no exit can be reached. */
# define NO_WAY_OUT INT64_MAX

/* The turns from each room to the nearest exit, walls and crowds aside. */
int64_t			*distances_to_exits(const t_layout *layout);

/*
** A flow that has no time, but in which each room and tunnel passes as many
** ants as it could in that many turns. No plan gets more ants out.
*/
t_flow			*timeless_flow(const t_layout *layout, const int64_t *distances,
					int64_t turns);

/* Begins from a horizon that is too short. NULL with the plan's error. */
t_flow			*find_fewest_turns(t_plan *plan, const t_layout *layout,
					int32_t too_short);

/* These take the labels of a maximum flow that leaves ants behind. */
void			closings_in_cut(t_ints *rooms, const t_dinic *dinic);
bool			is_stalled(const t_dinic *dinic, int32_t gained_by);
void			tolls_of_cut(t_tolls *tolls, const t_dinic *dinic);

bool			refuse_left_behind(t_plan *plan, const t_flow *flow);

/* The flow takes every ant out. False where it breaks a shared capacity. */
bool			plan_use_flow(t_plan *plan, t_flow *flow);
const t_player	*flow_player(void);

#endif
