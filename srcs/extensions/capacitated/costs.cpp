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

int64_t	reduced_cost(const t_residual *net, int32_t from, const t_arc *arc)
{
	return (arc->cost + net->labels[from].potential
		- net->labels[arc->to].potential);
}

/* The sink's potential stays 0. */
int64_t	tight_path_cost(const t_residual *net)
{
	return (-net->labels[net->source].potential);
}

/* A path of length T delivers nothing in T - 1 turns, so it saves no turn. */
bool	path_saves_turns(const t_residual *net)
{
	return (cost_in_turns(tight_path_cost(net)) < net->turns);
}
