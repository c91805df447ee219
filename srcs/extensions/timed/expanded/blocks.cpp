/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   blocks.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded.h"

t_turn_block	*block_of(const t_timed_network *net, int32_t turn)
{
	return ((t_turn_block *)net->blocks.data + (uint32_t)turn / WORD_TURNS);
}

t_turn_bits	*bits_of(const t_timed_network *net, t_vertex vertex)
{
	return (block_of(net, vertex.turn)->words + vertex.room);
}

int32_t	*next_of(const t_timed_network *net, t_vertex vertex)
{
	return (block_of(net, vertex.turn)->next + (size_t)vertex.room
		* net->block_turns + (uint32_t)vertex.turn % WORD_TURNS);
}

uint64_t	bit_of(int32_t turn)
{
	return ((uint64_t)1 << (uint32_t)turn % WORD_TURNS);
}

/* The bits from one turn to another of the same block. */
uint64_t	turn_mask(int32_t first, int32_t last)
{
	return (2 * bit_of(last) - bit_of(first));
}
