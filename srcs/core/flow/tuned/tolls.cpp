/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tolls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/*
** A room's toll is the reduced cost of the arc between its halves: 0 if it is
** free, and else what it would cost to take it off its route. Along any route
** the tunnels and tolls add up to at least the two offsets, which make up the
** T turns. On the flow's own k routes every tunnel is tight, so they add up to
** just T. The tolls therefore sum to kT - C: what those routes deliver in T - 1
** turns, which is not all the ants. Those are the two conditions of a proof.
*/

static int64_t	potential(const t_node *node, int kind, const int64_t *offsets)
{
	const t_half	*half = node->half + kind;

	if (half->tree == NO_TREE)
		return (half->potential);
	if (forest_holds(half, kind))
		return (half->potential + offsets[kind]);
	return (half->potential - offsets[!kind]);
}

/*
** A node's toll goes on its first room. A root's potential stopped rising when
** it was matched, and its one neighbour is charged what it has missed since.
*/
static void	charge(const t_search *search, int32_t node, const int64_t *offsets,
	int64_t *tolls)
{
	const t_network	*network = &search->network;
	const t_node	*halves = search->nodes + node;
	const int32_t	room = network_room(network, node);
	const int		side = room == search->colony->end;
	int32_t			neighbour;

	if (colony_is_terminal(search->colony, room))
	{
		neighbour = network->graph.to[network->graph.first[node]];
		tolls[network_room(network, neighbour)] += offsets[side]
			- potential(halves, side, offsets);
	}
	else
		tolls[room] += search_free_cost(search, node)
			- potential(halves, OUT, offsets) - potential(halves, IN, offsets);
}

/*
** The offsets must add up to the turns. They fall short only where the flow is
** a maximum one, and then the side that was growing has no arc out, so it may
** take all the missing dual steps at once. That must be `search->side`, the
** one whose turn it is as OUT and IN alternate: the other may have arcs left.
** A narrow direct tunnel charges the terminals, and is counted apart.
*/
int64_t	*collect_tolls(const t_search *search)
{
	const int	side = search->side;
	int64_t		offsets[2];
	int64_t		*tolls;
	int32_t		node;

	offsets[!side] = search->forests[!side].offset;
	offsets[side] = search->turns - offsets[!side];
	tolls = (int64_t *)ft_alloc_zero(search->pool, search->colony->rooms,
			sizeof(int64_t));
	node = 0;
	while (node < search->network.graph.size)
		charge(search, node++, offsets, tolls);
	tolls[search->colony->start] = 0;
	tolls[search->colony->end] = 0;
	return (tolls);
}
