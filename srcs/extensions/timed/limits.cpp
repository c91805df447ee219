/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   limits.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "timed_colony.h"

int64_t	most_walled_turns(const t_timed_colony *timed)
{
	return (ROOM_TURN_LIMIT / ft_max(1, timed->walled_rooms) - 1);
}

bool	refuse_walls(const t_timed_colony *timed)
{
	return (error_set(&timed->plan->error, ERROR_PAST_LIMIT, "%d rooms with "
			"moving walls need more than %l turns, which passes the limit of "
			"%d "
			"rooms x turns", timed->walled_rooms, most_walled_turns(timed),
			ROOM_TURN_LIMIT));
}

bool	fits_fewest_moves(const t_timed_colony *timed, int64_t least_turns)
{
	return (!timed->plan->goal.fewest_moves
		|| (least_turns + 1) * timed->graph.size <= TIMED_COSTED_LIMIT
		|| error_set(&timed->plan->error, ERROR_PAST_LIMIT, "%d rooms x %l "
			"turns pass the limit of %d for the fewest moves",
			timed->graph.size, least_turns + 1, TIMED_COSTED_LIMIT));
}
