/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   costs.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Rounds the priority rooms' share away. */
int64_t	cost_in_turns(int64_t cost)
{
	if (cost < 0)
		return (-((-cost + TURN_COST / 2) / TURN_COST));
	return ((cost + TURN_COST / 2) / TURN_COST);
}

/* In halves of a cost. The source's side falls, and the sink's rises. */
int64_t	node_potential(const t_residual *net, int32_t node)
{
	return (net->labels[node].base + net->sides[node] * net->offset);
}

/* The node keeps its potential. */
void	set_side(t_residual *net, int32_t node, int side)
{
	net->labels[node].base += (net->sides[node] - side) * net->offset;
	net->sides[node] = (int8_t)side;
}

/* A path of length T delivers nothing in T - 1 turns, so it saves no turn. */
bool	path_saves_turns(const t_residual *net)
{
	return (net->offset + TURN_COST / 2 < net->turns * TURN_COST);
}
