/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   levels.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Gives the next level to each node that has a tight arc into this one. */
static void	level_predecessors(t_residual *net, int32_t node)
{
	const t_arc	*arc = net->arcs + net->first[node];

	while (arc < net->arcs + net->first[node + 1])
	{
		if (net->level[arc->to] == UNREACHED
			&& reduced_cost(net, node, arc) == 0
			&& net->arcs[arc->reverse].residual > 0)
		{
			net->level[arc->to] = net->level[node] + 1;
			net->next_arc[arc->to] = net->first[arc->to];
			ft_ints_push(net->pool, &net->queue, arc->to);
		}
		arc++;
	}
}

/*
** A node's level is the fewest tight arcs, none full, from it to the sink.
** False where the source has none. The search runs backwards, because nearly
** every node is tight from the source, and few lead on to the sink.
*/
bool	level_tight_arcs(t_residual *net)
{
	size_t	at;

	at = net->nodes;
	while (at-- > 0)
		net->level[at] = UNREACHED;
	net->level[net->sink] = 0;
	net->queue.count = 0;
	ft_ints_push(net->pool, &net->queue, net->sink);
	at = 0;
	while (at < net->queue.count && net->level[net->source] == UNREACHED)
		level_predecessors(net, net->queue.at[at++]);
	return (net->level[net->source] != UNREACHED);
}
