/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   blocking_flow.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/*
** Dinic's method: paths that go down a level with each arc are filled until
** none is left, and then the shortest tight path has more arcs than before. So
** the work follows the graph, whatever its capacities.
*/

/* Moves the node's next arc on to one that leads down; false if none does. */
static bool	find_arc_down(t_residual *net, int32_t node)
{
	const t_arc	*arc;

	while (net->next_arc[node] < net->first[node + 1])
	{
		arc = net->arcs + net->next_arc[node];
		if (arc->residual > 0 && net->level[arc->to] == net->level[node] - 1
			&& arc_is_tight(net, node, arc))
			return (true);
		net->next_arc[node]++;
	}
	return (false);
}

/* Depth first, into `path`. A node that leads nowhere loses its level. */
static bool	find_path_down(t_residual *net)
{
	int32_t	node;

	net->path.count = 0;
	node = net->source;
	while (node != net->sink)
	{
		if (find_arc_down(net, node))
		{
			ft_ints_push(net->pool, &net->path, net->next_arc[node]);
			node = net->arcs[net->next_arc[node]].to;
			continue ;
		}
		if (node == net->source)
			return (false);
		net->level[node] = UNREACHED;
		net->path.count--;
		node = net->arcs[net->arcs[net->path.at[net->path.count]].reverse].to;
	}
	return (true);
}

void	send_blocking_flow(t_residual *net)
{
	while (path_saves_turns(net) && find_path_down(net))
		fill_path(net);
}
