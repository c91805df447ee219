/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   horizons.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HORIZONS_H
# define HORIZONS_H

# include "search.h"

# define NOT_KNOWN -1

/*
** A flow for one horizon is good for any later one. So horizons grow by steps
** that double until one is enough, and are then bisected. A horizon is too
** short as soon as one search fails.
**
** The ants are routed in the order of their `origins`. So many are `done` in
** the longest horizon that is `too_short`, and its flow is `saved` with that
** many `saved_arrivals`. `moves` are those of the shortest horizon that is
** `enough`. `stranded` counts the ants that no horizon would get out. The
** horizon's last `step` brought a `gain` of so many ants.
*/
typedef struct s_horizons
{
	t_stay_search	search;
	int64_t			*origins;
	int64_t			done;
	int64_t			stranded;
	int64_t			too_short;
	int64_t			enough;
	int64_t			step;
	int64_t			gain;
	t_timelines		saved;
	size_t			saved_arrivals;
	t_bytes			moves;
}	t_horizons;

/*
** How many ants can reach a goal of their own: in each connected part, the
** fewer of its ants and its goals.
*/
int64_t	count_ants_with_goals(const t_timed_colony *timed);

/* Sets the plan's turns and tolls. False as for solve_scattered. */
bool	find_least_horizon(const t_timed_colony *timed, t_bytes *moves);

/* The nearest come first. False past the limit on moves. */
bool	order_origins(t_horizons *horizons);

/* With goals, the order decides how many ants must be diverted later. */
void	shuffle_equally_far(int64_t *origins, int64_t count);
void	order_waiting_ants(t_horizons *horizons, int64_t count);

/*
** Routes the first `count` ants, or finds the horizon too short. False where
** the search gives up.
*/
bool	try_horizon(t_horizons *horizons, int64_t horizon, int64_t count);

/*
** No fewer turns get every ant through the narrowest ring of rooms round the
** end.
*/
int64_t	turns_by_rings(const t_horizons *horizons);

/*
** The moves of one turn are moves[turn_ends[turn - 1]] up to
** moves[turn_ends[turn]].
*/
typedef struct s_move_list
{
	t_timed_move	*moves;
	size_t			*turn_ends;
}	t_move_list;

/* The playback's `state`: the ant in each room, and space to sort a turn. */
typedef struct s_move_player
{
	int32_t	*ant_in;
	int64_t	*order;
}	t_move_player;

#endif
