/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   try_horizon.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

/*
** Returns how many ants are dealt with. While horizons grow, some may be given
** up.
*/
static int64_t	route_ants(t_horizons *horizons, int64_t count)
{
	t_stay_search	*search;
	int64_t			at;

	search = &horizons->search;
	at = horizons->done;
	if (search->colony->end == NO_ROOM && at < count)
		order_waiting_ants(horizons, count);
	while (at < count)
	{
		if (!route_ant(search, horizons->origins + at))
		{
			if (search->timed->plan->goal.wants_tolls
				&& horizons->stranded == 0)
				tolls_from_marks(&search->timed->plan->tolls, search);
			if (horizons->enough != NOT_KNOWN || search->has_given_up
				|| can_ever_finish(search, origin_room(horizons->origins[at])))
				return (at);
			horizons->stranded++;
		}
		at++;
	}
	return (at);
}

bool	try_horizon(t_horizons *horizons, int64_t horizon, int64_t count)
{
	t_stay_search	*search;
	int64_t			done;

	search = &horizons->search;
	search_set_horizon(search, (int32_t)horizon);
	done = route_ants(horizons, count);
	if (search->has_given_up)
		return (false);
	marks_clear(search);
	if (done == count)
	{
		horizons->enough = horizon;
		list_moves(&horizons->moves, search);
		timelines_copy(&search->lines, &horizons->saved);
		search->arrivals.size = horizons->saved_arrivals;
		search->guide_age = 1;
		return (true);
	}
	horizons->too_short = horizon;
	horizons->done = done;
	timelines_copy(&horizons->saved, &search->lines);
	horizons->saved_arrivals = search->arrivals.size;
	report_ants_out(search->timed, horizon, done - horizons->stranded);
	return (true);
}
