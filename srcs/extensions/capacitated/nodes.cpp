/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nodes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:28:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:28:33 by lem-in           ###   ########.fr       */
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
