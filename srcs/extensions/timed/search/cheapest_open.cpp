/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest_open.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

t_vertex	vertex_of_node(const t_cheapest *search, int32_t node)
{
	return (vertex_at((uint32_t)node / search->layers, (uint32_t)node
			% search->layers));
}

static void	open_lists(t_cheapest *search)
{
	ft_ints_reserve(search->net->pool, &search->stack, search->supply);
	ft_ints_reserve(search->net->pool, &search->frontier, search->supply);
	ft_ints_reserve(search->net->pool, &search->labelled, search->supply);
	list_roots(search);
}

/*
** Each room's distance from where ants come. All 0 unless every root is served.
*/
static int32_t	*supply_distances(const t_timed_network *net)
{
	if (net->finishes.count == 0)
		return ((int32_t *)ft_alloc_zero(net->pool, net->graph.size,
				sizeof(int32_t)));
	if (net->source != NO_ROOM)
		return (graph_distances(&net->graph, net->pool, net->source));
	return (graph_nearest(&net->graph, net->pool, net->origins.at,
			net->origins.count));
}

/*
** The potentials begin as those distances, so each ant's shortest routes are
** tight. A vertex that is walled, or that no ant reaches in time, keeps the
** distance 0: no arc improves on that, and none has to ask.
*/
void	cheapest_open(t_cheapest *search, t_timed_network *net)
{
	const int32_t	*distances = supply_distances(net);
	t_vertex		vertex;
	int32_t			node;

	ft_zero(search, sizeof(*search));
	search->net = net;
	search->layers = net->horizon + 1;
	search->supply = net->graph.size * search->layers;
	search->labels = (t_label *)ft_alloc_zero(net->pool, search->supply + 1,
			sizeof(t_label));
	node = search->supply;
	search->labels[node].distance = UNREACHABLE;
	while (node-- > 0)
	{
		vertex = vertex_of_node(search, node);
		search->labels[node].potential
			= -(int32_t)ft_min(distances[vertex.room], search->layers);
		if (bits_of(net, vertex)->open & bit_of(vertex.turn)
			&& distances[vertex.room] <= vertex.turn)
			search->labels[node].distance = UNREACHABLE;
	}
	open_lists(search);
}

void	cheapest_close(t_cheapest *search)
{
	t_pool	*pool;

	pool = search->net->pool;
	ft_free(pool, search->labels);
	ft_ints_free(pool, &search->roots);
	ft_ints_free(pool, &search->stack);
	ft_ints_free(pool, &search->frontier);
	ft_ints_free(pool, &search->labelled);
}
