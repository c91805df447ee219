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
bool	capacitated_solve(t_quickest_flow *flow, t_pool *pool,
	const t_colony *colony)
{
	t_residual	net;

	residual_build(&net, pool, colony);
	while (path_saves_turns(&net))
	{
		raise_potentials(&net);
		while (path_saves_turns(&net) && level_tight_arcs(&net))
			send_blocking_flow(&net);
	}
	if (net.units == 0)
		return (false);
	flow->turns = net.turns;
	flow->tolls = tolls_from_potentials(&net);
	undo_useless_flow(&net);
	flow->routes = take_routes(&net);
	ft_free(pool, net.arcs);
	return (true);
}
