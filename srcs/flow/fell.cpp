/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fell.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* Frees the node's halves that are in the tree; each keeps today's price. */
static inline void	uproot(t_search *search, int32_t tree, int32_t node)
{
	const int	side = tree & 1;
	t_half		*half;

	half = search->nodes[node].half;
	if (half[OUT].tree == tree || half[IN].tree == tree)
		ft_ints_push(search->pool, &search->felled, node);
	if (half[side].tree == tree)
	{
		half[side].tree = NO_TREE;
		half[side].price += search->sides[side].clock;
	}
	if (half[!side].tree == tree)
	{
		half[!side].tree = NO_TREE;
		half[!side].price -= search->sides[side].clock;
	}
	side_wake(search, side, node);
}

/* Floods the tree from its root, and wakes the trees next to it to move in. */
void	tree_fell(t_search *search, int32_t tree)
{
	size_t	at;
	int32_t	node;
	int32_t	arc;
	int32_t	end;

	search->felled.count = 0;
	uproot(search, tree, tree / 2 - 1);
	at = 0;
	while (at < search->felled.count)
	{
		node = queued_node(search, &search->felled, at++);
		arc = search->graph.first[node];
		end = search->graph.first[node + 1];
		while (arc < end)
			uproot(search, tree, search->graph.to[arc++]);
	}
}
