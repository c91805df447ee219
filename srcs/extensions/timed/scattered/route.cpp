/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   route.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* The guide is measured anew once searching has cost about as much as that. */
#define ROOMS_AN_INTERVAL 4

/* The marks of those that fail stay, so together they cost one search. */
static bool	search_from_reserves(t_stay_search *search, int64_t *origin)
{
	const int64_t	failed = *origin;
	int64_t			at;

	at = 0;
	while (at < search->reserve_count
		&& !search_from(search, origin_room(search->reserves[at])))
		at++;
	if (at == search->reserve_count)
		return (false);
	*origin = search->reserves[at];
	search->reserves[at] = failed;
	search->has_old_marks = true;
	return (true);
}

static bool	find_path(t_stay_search *search, int64_t *origin)
{
	while (!search_from(search, origin_room(*origin))
		&& !search_from_reserves(search, origin))
	{
		if (!search->has_old_marks)
			return (false);
		marks_clear(search);
	}
	return (true);
}

bool	route_ant(t_stay_search *search, int64_t *origin)
{
	const t_colony	*colony = search->colony;
	int32_t			count;

	if (colony->end == NO_ROOM && search->guide_age * ROOMS_AN_INTERVAL
		> colony->rooms)
		guide_measure(search);
	if (!find_path(search, origin))
		return (false);
	count = (int32_t)(search->intervals.size / sizeof(t_spare));
	search->guide_age += count;
	search->work += count;
	search->waste = ft_max(0, search->waste - INTERVALS_A_MOVE
			* origin_distance(*origin));
	search->has_old_marks |= search->work > WORK_BEFORE_MARKS_STAY
		* (int64_t)colony->rooms;
	while (!search->has_old_marks && count-- > 0)
		spare_unmark(spare_at(search, count));
	augment_timelines(search);
	return (true);
}

/*
** Past the horizon the colony is empty, so an ant that can be brought to a room
** from which a lone ant gets out, gets out. With no walls that is any room
** that leads to a finish, since the goals have been counted.
*/
bool	can_ever_finish(t_stay_search *search, int32_t origin)
{
	bool	can;

	marks_clear(search);
	if (!colony_changes(search->colony)
		|| search->nearest[origin] == UNREACHABLE)
		return (search->nearest[origin] != UNREACHABLE);
	search->is_probing = true;
	can = search_from(search, origin);
	search->is_probing = false;
	marks_clear(search);
	return (can);
}
