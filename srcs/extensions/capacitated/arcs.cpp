/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   arcs.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

int32_t	arc_index(const t_residual *net, const t_arc *arc)
{
	return ((int32_t)(arc - net->arcs));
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

bool	arc_is_tight(const t_residual *net, int32_t from, const t_arc *arc)
{
	return (node_potential(net, arc->to) - node_potential(net, from)
		== 2 * (int64_t)arc->cost);
}
