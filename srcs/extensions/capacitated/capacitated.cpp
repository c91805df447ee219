/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   capacitated.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:09:48 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** Each phase finds the length of the shortest augmenting paths, and then fills
** all of that length.
*/
bool	solve_capacitated(t_plan *plan)
{
	t_residual	net;

	residual_build(&net, plan->pool, plan->colony);
	open_potentials(&net);
	while (path_saves_turns(&net))
	{
		update_potentials(&net);
		while (path_saves_turns(&net) && level_tight_arcs(&net))
			send_blocking_flow(&net);
	}
	if (net.units == 0)
		return (plan_refuse_no_route(plan));
	plan->turns = net.turns;
	plan->tolls.amounts = tolls_from_potentials(&net);
	undo_useless_flow(&net);
	plan_use_routes(plan, take_routes(&net));
	ft_free(plan->pool, net.arcs);
	return (true);
}
