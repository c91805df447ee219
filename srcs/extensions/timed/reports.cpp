/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   reports.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "timed_colony.h"

bool	refuse_stranded(const t_timed_colony *timed, int64_t ants_out)
{
	const char	*aim;

	aim = "reach the end";
	if (colony_changes(timed->colony))
		aim = "get past the moving walls to the end";
	if (timed->colony->end == NO_ROOM)
		aim = "reach a goal of their own";
	return (error_set(&timed->plan->error, ERROR_UNSOLVABLE, "only %l of the "
			"%l ants can %s", ants_out, timed->colony->ants, aim));
}

/* At each further per cent of the ants. */
void	report_ants_out(const t_timed_colony *timed, int64_t turn,
	int64_t ants_out)
{
	const int64_t	ants = timed->colony->ants;

	ants_out = ft_min(ants_out, ants);
	if (!timed->plan->goal.progress
		|| 100 * ants_out / ants <= *timed->reported)
		return ;
	*timed->reported = 100 * ants_out / ants;
	timed->plan->goal.progress(turn, ants_out, ants);
}

void	toll_add(t_tolls *tolls, const t_timed_colony *timed, int32_t room,
	int64_t turn)
{
	*(int64_t *)ft_bytes_extend(timed->plan->pool, &tolls->room_turns,
		sizeof(int64_t)) = turn * timed->graph.size + room;
}
