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

void	levels_open(t_residual *net)
{
	int32_t	node;

	net->level = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	net->next_arc = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	ft_ints_reserve(net->pool, &net->levelled, net->nodes);
	node = net->nodes;
	while (node-- > 0)
		net->level[node] = UNREACHED;
}

/*
** Gives the next level to each node that has a tight arc into this one. An arc
** is tight just when its reverse is.
*/
static void	level_predecessors(t_residual *net, int32_t node)
{
	const t_arc	*arc = net->arcs + net->first[node];

	net->work += net->first[node + 1] - net->first[node];
	while (arc < net->arcs + net->first[node + 1])
	{
		if (net->level[arc->to] == UNREACHED && arc_is_tight(net, node, arc)
			&& net->arcs[arc->reverse].residual > 0)
		{
			net->level[arc->to] = net->level[node] + 1;
			net->next_arc[arc->to] = net->first[arc->to];
			net->levelled.at[net->levelled.count++] = arc->to;
		}
		arc++;
	}
}

/*
** A node's level is the fewest tight arcs, none full, from it to the sink.
** False where the source has none.
*/
bool	level_tight_arcs(t_residual *net)
{
	size_t	at;

	while (net->levelled.count > 0)
		net->level[net->levelled.at[--net->levelled.count]] = UNREACHED;
	net->level[net->sink] = 0;
	net->levelled.at[net->levelled.count++] = net->sink;
	at = 0;
	while (at < net->levelled.count && net->level[net->source] == UNREACHED)
		level_predecessors(net, net->levelled.at[at++]);
	return (net->level[net->source] != UNREACHED);
}
