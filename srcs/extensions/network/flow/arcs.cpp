/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   arcs.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "over_time.h"

t_arc_flow	*flow_tunnel(const t_flow *flow, int32_t passage, int32_t turn)
{
	return (flow->tunnels + (size_t)passage * (flow->horizon + 1) + turn);
}

t_arc_flow	*flow_link(const t_flow *flow, const t_link *link, int32_t place)
{
	return (flow_tunnel(flow, link->passage,
			(place + link->side * link->shift) >> 1));
}

/* The sums wrap round, so a stored value may be out of range by itself. */
uint32_t	row_arc_spare(const t_flow *flow, int32_t node, int side)
{
	const uint32_t	pending = flow->blocks[node >> flow->block_bits].pending;

	if (side == FORWARD)
		return (flow->rows[node].spare[FORWARD] - pending);
	return (flow->rows[node].spare[BACKWARD] + pending);
}

/* Only in an exit's row, where nothing is ever pending. */
void	row_cut(t_flow *flow, int32_t node)
{
	flow->rows[node].spare[FORWARD] = 0;
	flow->rows[node].spare[BACKWARD] = 0;
	flow->blocks[node >> flow->block_bits].is_stale = true;
}

void	flow_free(t_flow *flow)
{
	t_pool	*pool;

	pool = flow->layout->pool;
	ft_free(pool, flow->rows);
	ft_free(pool, flow->blocks);
	ft_free(pool, flow->tunnels);
	ft_free(pool, flow->waiting);
	ft_free(pool, flow->admits);
	ft_free(pool, flow);
}
