/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SCHEDULE_H
# define SCHEDULE_H

# include "extensions/fewest_moves.h"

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

/* The playback's `state`. It has `rooms` only for the fewest moves. */
typedef struct s_schedule_state
{
	int32_t			next_itinerary;
	t_queue_place	*rooms;
}	t_schedule_state;

int32_t	walks_by(const t_schedule *schedule, const t_itinerary *itinerary,
			int64_t turn);
void	plan_use_schedule(t_plan *plan, const t_schedule *schedule);

#endif
