/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   vertices.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

t_room_turn	cell_at(int32_t room, int32_t turn)
{
	t_room_turn	cell;

	cell.room = room;
	cell.turn = turn;
	return (cell);
}

t_turn_block	*block_of(const t_timed_network *net, int32_t turn)
{
	return ((t_turn_block *)net->blocks.data + (uint32_t)turn / WORD_TURNS);
}

t_word	*word_of(const t_timed_network *net, t_room_turn cell)
{
	return (block_of(net, cell.turn)->words + cell.room);
}

int32_t	*next_of(const t_timed_network *net, t_room_turn cell)
{
	return (block_of(net, cell.turn)->next + (size_t)cell.room * net->stride
		+ (uint32_t)cell.turn % WORD_TURNS);
}
