/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIMED_H
# define TIMED_H

# include "core/solution.h"

/*
** The fewest turns where walls move, or where ants begin or finish in rooms of
** their own. It is a flow in the time-expanded network, whose nodes are cells:
** a cell is a room at the end of a turn. docs/timed.md has the method.
*/

# define TIMED_PERIOD_LIMIT 1000000

/* 2^26 for rooms x period, and 2^23 for rooms x turns with the fewest moves. */
# define TIMED_PHASE_LIMIT 67108864
# define TIMED_COSTED_LIMIT 8388608

/* `progress` may be NULL. `reason` is told why there is no schedule. */
typedef struct s_timed_goal
{
	bool		fewest_moves;
	bool		wants_tolls;
	t_progress	progress;
	t_writer	*reason;
}	t_timed_goal;

/*
** Where an ant is at the end of each turn from `turn` on: `size` entries of a
** list of rooms, from `first`. It is walked by `ants` ants, a period apart.
*/
typedef struct s_itinerary
{
	size_t	first;
	int32_t	size;
	int32_t	turn;
	int32_t	ants;
}	t_itinerary;

/*
** The itineraries are in the order of their ants: by their turn within the
** `period`, and then by their first room. A period of 0 sends all at once.
*/
typedef struct s_schedule
{
	t_itinerary	*at;
	int32_t		count;
	int32_t		period;
	t_ints		rooms;
}	t_schedule;

typedef struct s_timed_flow
{
	int64_t		turns;
	int64_t		moves;
	t_schedule	*schedule;
	t_tolls		tolls;
}	t_timed_flow;

t_outcome	timed_solve(t_timed_flow *flow, t_pool *pool,
				const t_colony *colony, t_timed_goal goal);

#endif
