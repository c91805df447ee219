/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flow.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

int32_t	flow_next(const t_timed_network *net, t_room_turn cell)
{
	if (word_of(net, cell)->waits & bit_of(cell.turn))
		return (cell.room);
	return (*next_of(net, cell));
}

/* Whether an ant goes from the cell to that room, which is not the sink. */
bool	flow_goes(const t_timed_network *net, t_room_turn cell, int32_t to)
{
	if (cell.room != net->source)
		return (word_of(net, cell)->used & bit_of(cell.turn)
			&& flow_next(net, cell) == to);
	if (to == net->source)
		return (*next_of(net, cell) > 0);
	return (block_of(net, cell.turn)->fed[to] & bit_of(cell.turn));
}

/* `fed` is flipped, so one path may add and remove an ant in either order. */
static void	change_source_flow(t_timed_network *net, t_room_turn cell,
	int32_t to, int32_t ants)
{
	if (to == net->source)
		*next_of(net, cell) += ants;
	else if (to != FINISHED)
		block_of(net, cell.turn)->fed[to] ^= bit_of(cell.turn);
}

void	flow_add(t_timed_network *net, t_room_turn cell, int32_t to)
{
	t_word	*word;

	if (cell.room == net->source)
	{
		change_source_flow(net, cell, to, 1);
		return ;
	}
	word = word_of(net, cell);
	word->used |= bit_of(cell.turn);
	if (to == cell.room)
		word->waits |= bit_of(cell.turn);
	else
		*next_of(net, cell) = to;
}

void	flow_remove(t_timed_network *net, t_room_turn cell, int32_t to)
{
	t_word	*word;

	if (cell.room == net->source)
	{
		change_source_flow(net, cell, to, -1);
		return ;
	}
	word = word_of(net, cell);
	word->used &= ~bit_of(cell.turn);
	word->waits &= ~bit_of(cell.turn);
}
