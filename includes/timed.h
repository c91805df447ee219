/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIMED_H
# define TIMED_H

# include "solution.h"

/*
** The fewest turns through moving walls: a maximum flow in the time-expanded
** network, grown a turn at a time until every ant has a way out. Its nodes are
** cells, a cell being a room at the end of a turn.
*/

# define TIMED_PERIOD_LIMIT 1000000
# define TIMED_CELL_LIMIT 67108864

/* Where the ants go in each turn. It tells no ant from another. */
typedef struct s_schedule	t_schedule;

/*
** `least_turns` is a lower bound, which refuses an oversized colony early.
** `progress` may be NULL. `reason` is told why there is no schedule.
*/
typedef struct s_timed_goal
{
	int64_t		least_turns;
	t_progress	progress;
	t_writer	*reason;
}	t_timed_goal;

typedef struct s_timed_flow
{
	int64_t		turns;
	int64_t		moves;
	t_schedule	*schedule;
}	t_timed_flow;

/*
** Tunnels must lead from the start to the end, walls aside: arrays are sized by
** the distance between the two. The plan knows, having solved the still colony.
*/
t_outcome	timed_solve(t_timed_flow *flow, t_pool *pool,
				const t_colony *colony, t_timed_goal goal);

/* Where the ant that is in an ordinary room as the turn begins ends it. */
int32_t		schedule_next_room(const t_schedule *schedule, int64_t turn,
				int32_t room);

/* Lists who leaves the start in the turn, with no `ant` set: one a room. */
void		schedule_departures(const t_schedule *schedule, int64_t turn,
				t_turn *departures);

#endif
