/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tunnel_loads.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/*
** In a network each way has a load of its own. Elsewhere both share one, kept
** at the arc that leaves the lower room. NO_ARC where there is no such way.
*/
int32_t	tunnel_slot(const t_replay *replay, t_ant_move move)
{
	if (replay->colony->is_directed)
		return (colony_find_tunnel(replay->colony, move.from, move.to));
	return (graph_arc(&replay->checker->graph, (int32_t)ft_min(move.from,
				move.to), (int32_t)ft_max(move.from, move.to)));
}

void	load_tunnel(t_replay *replay, int32_t slot, int32_t ants)
{
	if (replay->tunnel_loads[slot] == 0)
		ft_ints_push(replay->checker->pool, &replay->used_slots, slot);
	replay->tunnel_loads[slot] += ants;
}

/* The tunnels are empty for the next turn, unless they are held. */
void	clear_tunnels(t_replay *replay)
{
	const t_heap_entry	*flights = (t_heap_entry *)replay->flights.entries.data;
	size_t				at;

	while (replay->used_slots.count > 0)
		replay->tunnel_loads[replay->used_slots.at[--replay->used_slots.count]]
			= 0;
	at = replay->flights.count;
	while (replay->checker->holds_links && at-- > 0)
		load_tunnel(replay, flights[at].value, 1);
}
