/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nodes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

int32_t	node_in(int32_t room)
{
	return (2 * room);
}

int32_t	node_out(int32_t room)
{
	return (2 * room + 1);
}

bool	node_is_out(int32_t node)
{
	return (node % 2 == 1);
}

/*
** Whether it is a room's or a tunnel's own arc, and not a reverse. A tunnel's
** leaves an OUT and has a cost; a room's leaves an IN and is free.
*/
bool	arc_is_forward(int32_t from, const t_arc *arc)
{
	if (node_is_out(from))
		return (arc->cost > 0);
	return (arc->cost == 0);
}

void	open_labels(t_residual *net)
{
	int32_t	node;

	net->labels = (t_node_label *)ft_alloc_zero(net->pool, net->nodes,
			sizeof(t_node_label));
	net->sides = (int8_t *)ft_alloc_zero(net->pool, net->nodes, 1);
	net->tree = (t_tree_node *)ft_alloc(net->pool, net->nodes,
			sizeof(t_tree_node));
	net->watched = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	net->level = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	net->next_arc = (int32_t *)ft_alloc(net->pool, net->nodes, sizeof(int32_t));
	ft_ints_reserve(net->pool, &net->orphans, net->nodes);
	ft_ints_reserve(net->pool, &net->levelled, net->nodes);
	node = net->nodes;
	while (node-- > 0)
		net->level[node] = UNREACHED;
}
