/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   stranded.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:11:51 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:11:51 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* So many of the rooms that keep ants are named. */
#define NAMED_ROOMS 8

/* Where rooms compete for a way out, this is one choice of who stays. */
bool	refuse_left_behind(t_plan *plan, const t_flow *flow)
{
	const char	*lead = "; stranded are";
	int32_t		room;
	int64_t		rooms;

	error_set(&plan->error, ERROR_UNSOLVABLE, "only %l of the %l ants can "
		"reach an exit", flow->ants_out, plan->colony->ants);
	rooms = 0;
	room = -1;
	while (++room < plan->colony->rooms)
	{
		if (flow->waiting[room] == 0 || rooms++ >= NAMED_ROOMS)
			continue ;
		ft_print(&plan->error.words, "%s %d in %q", lead, flow->waiting[room],
			colony_name(plan->colony, room));
		lead = ",";
	}
	if (rooms > NAMED_ROOMS)
		ft_print(&plan->error.words, " and some in %n", rooms - NAMED_ROOMS,
			"other room");
	return (false);
}
