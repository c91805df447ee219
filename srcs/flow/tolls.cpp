/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tolls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

static int64_t	price_at(const t_node *node, int kind, const int64_t *clocks)
{
	const t_half	*half = node->half + kind;

	if (half->tree == NO_TREE)
		return (half->price);
	if ((half->tree & 1) == kind)
		return (half->price + clocks[kind]);
	return (half->price - clocks[!kind]);
}

/*
** A node's toll is the slack between its halves, and goes on its first room. A
** root that is cheaper than the clock passes the difference to its neighbour.
*/
static void	charge(const t_search *search, int32_t node, const int64_t *clocks)
{
	const t_node	*halves = search->nodes + node;
	const int32_t	room = flow_room(search->flow, node);
	const int		side = room == search->colony->end;
	int64_t			*tolls;
	int32_t			next;

	tolls = search->flow->tolls;
	if (halves->half[!side].tree < 0)
	{
		next = search->graph.to[search->graph.first[node]];
		tolls[flow_room(search->flow, next)] += clocks[side] - price_at(halves,
				side, clocks);
	}
	else
		tolls[room] += idle_cost(search, node) - price_at(halves, OUT, clocks)
			- price_at(halves, IN, clocks);
}

/*
** The proof wants the clocks to add up to the turns. They fall short only where
** the side whose turn it is has no arc left, so that its clock is free to run.
*/
void	tolls_collect(t_search *search)
{
	const int	side = search->sides[OUT].clock != search->sides[IN].clock;
	int64_t		clocks[2];
	int32_t		node;

	clocks[!side] = search->sides[!side].clock;
	clocks[side] = search->flow->turns - clocks[!side];
	search->flow->tolls = (int64_t *)ft_alloc_zero(search->pool,
			search->colony->names.count, sizeof(int64_t));
	node = 0;
	while (node < search->graph.size)
		charge(search, node++, clocks);
	search->flow->tolls[search->colony->start] = 0;
	search->flow->tolls[search->colony->end] = 0;
}
