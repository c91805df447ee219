/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   vertices.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded.h"

t_vertex	vertex_at(int32_t room, int32_t turn)
{
	t_vertex	vertex;

	vertex.room = room;
	vertex.turn = turn;
	return (vertex);
}

int32_t	turn_after(const t_timed_network *net, int32_t turn)
{
	if (net->is_folded && turn == net->horizon)
		return (0);
	return (turn + 1);
}
