/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   costs.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

/* Rounds the priority rooms' share away. No potential is below 0. */
int64_t	cost_in_turns(int64_t cost)
{
	return ((cost + TURN_COST / 2) / TURN_COST);
}

int64_t	reduced_cost(const t_residual *net, int32_t from, const t_arc *arc)
{
	return (arc->cost + net->potential[from] - net->potential[arc->to]);
}

/* A path of length T delivers nothing in T - 1 turns, so it saves no turn. */
bool	path_saves_turns(const t_residual *net)
{
	return (cost_in_turns(net->potential[net->sink]) < net->turns);
}
