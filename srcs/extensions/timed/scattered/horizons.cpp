/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   horizons.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

/*
** The farthest ant alone shows a first horizon to be too short, with its tolls.
*/
static bool	horizons_open(t_horizons *horizons, const t_timed_colony *timed)
{
	t_stay_search	*search;
	int64_t			at;

	ft_zero(horizons, sizeof(*horizons));
	search = &horizons->search;
	stay_search_open(search, timed);
	timelines_copy(&horizons->saved, &search->lines);
	if (!order_origins(horizons))
		return (false);
	at = timed->colony->ants - 1;
	while (at > 0 && origin_distance(horizons->origins[at]) == UNREACHABLE)
		at--;
	horizons->too_short = origin_distance(horizons->origins[at]) - 1;
	if (horizons->too_short == UNREACHABLE - 1)
		horizons->too_short = -1;
	horizons->enough = NOT_KNOWN;
	if (horizons->too_short < 0 || !timed->plan->goal.wants_tolls)
		return (true);
	search_set_horizon(search, (int32_t)horizons->too_short);
	route_ant(search, horizons->origins + at);
	tolls_from_marks(&timed->plan->tolls, search);
	marks_clear(search);
	return (true);
}

/*
** The steps double. If the ants that they gain double too, then the ants queue
** at a door, and the horizon goes straight to just before the last is through.
*/
static int64_t	next_horizon(t_horizons *horizons, int64_t gain, int64_t left)
{
	int64_t	step;

	step = ft_max(1, 2 * horizons->step);
	if (gain > 0 && gain == 2 * horizons->gain
		&& left * horizons->step / gain > step)
	{
		step = left * horizons->step / gain - 1;
		horizons->step = 0;
		horizons->gain = 0;
	}
	else
	{
		horizons->step = step;
		horizons->gain = gain;
	}
	return (horizons->too_short + step);
}

static bool	grow_horizon(t_horizons *horizons, int64_t count)
{
	const t_timed_colony	*timed = horizons->search.timed;
	const int64_t			least = turns_by_rings(horizons);
	int64_t					horizon;
	int64_t					done;

	timed->plan->turns = least;
	horizon = ft_max(ft_max(1, horizons->too_short + 1), least - 1);
	while (horizons->enough == NOT_KNOWN)
	{
		if (ft_max(horizons->too_short + 1, least) > most_walled_turns(timed))
			return (refuse_walls(timed));
		if (!fits_fewest_moves(timed, ft_max(horizons->too_short + 1, least)))
			return (false);
		done = horizons->done;
		if (!try_horizon(horizons, ft_min(horizon, most_walled_turns(timed)),
				count))
			return (false);
		horizon = next_horizon(horizons, horizons->done - done,
				count - horizons->done);
	}
	return (horizons->stranded == 0
		|| refuse_stranded(timed, timed->colony->ants - horizons->stranded));
}

bool	find_least_horizon(const t_timed_colony *timed, t_bytes *moves)
{
	t_horizons	horizons;
	int64_t		count;

	if (!horizons_open(&horizons, timed))
		return (false);
	count = timed->colony->ants;
	if (origin_distance(horizons.origins[count - 1]) == 0)
		horizons.enough = 0;
	else if (!grow_horizon(&horizons, count))
		return (false);
	while (horizons.too_short + 1 < horizons.enough)
	{
		if (!try_horizon(&horizons, (horizons.too_short + horizons.enough) / 2,
				count))
			return (false);
	}
	timed->plan->turns = horizons.enough;
	report_ants_out(timed, horizons.enough, count);
	*moves = horizons.moves;
	return (true);
}
