/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   reports.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network/network.h"

int32_t	most_turns(const t_timed_network *net)
{
	return (ROOM_TURN_LIMIT / net->graph.size - 1);
}

bool	refuse_size(t_timed_network *net)
{
	return (error_set(&net->plan->error, ERROR_PAST_LIMIT, "%d rooms need "
			"more than %d turns, which passes the limit of %d rooms x turns",
			net->graph.size, most_turns(net), ROOM_TURN_LIMIT));
}

bool	refuse_stranded(t_timed_network *net, int64_t ants_out)
{
	const char	*aim;

	aim = "reach the end";
	if (colony_changes(net->colony))
		aim = "get past the moving walls to the end";
	if (net->colony->end == NO_ROOM)
		aim = "reach a goal of their own";
	return (error_set(&net->plan->error, ERROR_UNSOLVABLE,
			"only %l of the %l ants can %s", ants_out, net->colony->ants, aim));
}

/* At each further per cent of the ants. */
void	report_ants_out(t_timed_network *net, int64_t turn, int64_t ants_out)
{
	const int64_t	ants = net->colony->ants;

	ants_out = ft_min(ants_out, ants);
	if (!net->plan->goal.progress || 100 * ants_out / ants <= net->reported)
		return ;
	net->reported = 100 * ants_out / ants;
	net->plan->goal.progress(turn, ants_out, ants);
}
