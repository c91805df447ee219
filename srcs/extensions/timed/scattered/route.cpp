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

bool	route_ant(t_stay_search *search, int32_t origin)
{
	const t_colony	*colony = search->colony;
	int32_t			count;

	if (colony->end == NO_ROOM && search->guide_age * ROOMS_AN_INTERVAL
		> colony->rooms)
		guide_measure(search);
	while (!search_from(search, origin))
	{
		if (!search->has_old_marks)
			return (false);
		marks_clear(search);
	}
	count = (int32_t)(search->intervals.size / sizeof(t_spare));
	search->guide_age += count;
	search->work += count;
	search->waste = ft_max(0, search->waste - INTERVALS_A_MOVE
			* (int64_t)search->nearest[origin]);
	search->has_old_marks = search->work > WORK_BEFORE_MARKS_STAY
		* (int64_t)colony->rooms;
	while (!search->has_old_marks && count-- > 0)
		spare_unmark(spare_at(search, count));
	augment_timelines(search);
	return (true);
}

/*
** Past the horizon the colony is empty, so an ant that can be brought to a room
** from which a lone ant gets out, gets out. With no walls that is any room
** that leads to a free finish.
*/
bool	can_ever_finish(t_stay_search *search, int32_t origin)
{
	bool	can;

	marks_clear(search);
	if (!colony_changes(search->colony)
		|| search->nearest[origin] == UNREACHABLE)
	{
		if (search->guide_age > 0 && search->colony->end == NO_ROOM)
			guide_measure(search);
		return (search->guide[origin] != UNREACHABLE);
	}
	search->is_probing = true;
	can = search_from(search, origin);
	search->is_probing = false;
	marks_clear(search);
	return (can);
}
