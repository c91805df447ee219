/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded.h"

/* The 64 turns from `turn` on. No search enters the sink. */
static uint64_t	open_turns(const t_timed_network *net, int32_t room,
	int32_t turn)
{
	const t_slice	cycle = colony_cycle(net->colony, room);
	uint64_t		open;
	size_t			phase;
	int				bit;

	if (room == net->sink)
		return (0);
	if (cycle.size == 0)
		return (UINT64_MAX);
	open = 0;
	phase = turn % cycle.size;
	if (net->is_reversed)
		phase = (net->plan->turns + cycle.size - phase) % cycle.size;
	bit = 0;
	while (bit < net->block_turns)
	{
		open |= (uint64_t)(cycle.data[phase] == '0') << bit++;
		phase += 1 + net->is_reversed * (cycle.size - 2);
		phase -= (phase >= cycle.size) * cycle.size;
	}
	return (open);
}

static void	clear_block(t_timed_network *net, int32_t turn)
{
	const int32_t	rooms = net->graph.size;
	t_turn_block	*block;
	int32_t			room;

	if ((size_t)turn / WORD_TURNS == net->blocks.size / sizeof(*block))
	{
		block = (t_turn_block *)ft_bytes_extend(net->pool, &net->blocks,
				sizeof(*block));
		block->words = (t_turn_bits *)ft_alloc(net->pool, rooms,
				sizeof(t_turn_bits));
		block->next = (int32_t *)ft_alloc(net->pool, rooms,
				net->block_turns * sizeof(int32_t));
		block->sent = (uint64_t *)ft_alloc(net->pool, rooms, sizeof(uint64_t));
	}
	block = block_of(net, turn);
	ft_zero(block->words, rooms * sizeof(t_turn_bits));
	room = rooms;
	while (room-- > 0)
		block->words[room].open = open_turns(net, room, turn);
	if (net->source == NO_ROOM)
		return ;
	ft_zero(block->sent, rooms * sizeof(uint64_t));
	ft_zero(next_of(net, vertex_at(net->source, turn)),
		net->block_turns * sizeof(int32_t));
}

void	network_extend(t_timed_network *net, int32_t horizon)
{
	int32_t	block;

	block = net->horizon / WORD_TURNS;
	while (++block <= horizon / WORD_TURNS)
		clear_block(net, block * WORD_TURNS);
	net->horizon = horizon;
}

/* At turn 0, only the rooms that ants come from are open. */
void	network_reset(t_timed_network *net, int32_t horizon)
{
	t_turn_bits	*words;
	int32_t		room;
	size_t		at;

	clear_block(net, 0);
	net->horizon = 0;
	network_extend(net, horizon);
	words = block_of(net, 0)->words;
	room = net->graph.size;
	while (!net->is_folded && room-- > 0)
	{
		if (room != net->source)
			words[room].open &= ~bit_of(0);
	}
	at = 0;
	while (at < net->origins.count)
		words[net->origins.at[at++]].open |= bit_of(0);
}
