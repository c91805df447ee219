/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fewest_moves.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search/cheapest.h"

bool	minimise_moves(t_timed_network *net)
{
	t_cheapest	search;
	int64_t		ants;

	if ((net->plan->turns + 1) * net->graph.size > TIMED_COSTED_LIMIT)
	{
		return (error_set(&net->plan->error, ERROR_PAST_LIMIT,
				"%d rooms x %l turns pass the limit of %d for the fewest moves",
				net->graph.size, net->plan->turns + 1, TIMED_COSTED_LIMIT));
	}
	schedule_free(net->schedule, net->pool);
	network_reset(net, (int32_t)net->plan->turns);
	cheapest_open(&search, net);
	ants = net->colony->ants;
	while (ants-- > 0 && cheapest_find(&search))
		cheapest_augment(&search);
	cheapest_close(&search);
	net->schedule = decompose_flow(net);
	return (true);
}
