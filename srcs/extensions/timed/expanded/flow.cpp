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

#include "expanded.h"

int32_t	flow_next(const t_timed_network *net, t_vertex vertex)
{
	if (bits_of(net, vertex)->waits & bit_of(vertex.turn))
		return (vertex.room);
	return (*next_of(net, vertex));
}

/* Whether an ant goes from the vertex to that room, which is not the sink. */
bool	flow_goes(const t_timed_network *net, t_vertex vertex, int32_t to)
{
	if (vertex.room != net->source)
		return (bits_of(net, vertex)->used & bit_of(vertex.turn)
			&& flow_next(net, vertex) == to);
	if (to == net->source)
		return (*next_of(net, vertex) > 0);
	return (block_of(net, vertex.turn)->sent[to] & bit_of(vertex.turn));
}

/* `sent` is flipped, so one path may add and remove an ant in either order. */
static void	change_source_flow(t_timed_network *net, t_vertex vertex,
	int32_t to, int32_t ants)
{
	if (to == net->source)
		*next_of(net, vertex) += ants;
	else if (to != FINISHED)
		block_of(net, vertex.turn)->sent[to] ^= bit_of(vertex.turn);
}

void	flow_add(t_timed_network *net, t_vertex vertex, int32_t to)
{
	t_turn_bits	*word;

	if (vertex.room == net->source)
	{
		change_source_flow(net, vertex, to, 1);
		return ;
	}
	word = bits_of(net, vertex);
	word->used |= bit_of(vertex.turn);
	if (to == vertex.room)
		word->waits |= bit_of(vertex.turn);
	else
		*next_of(net, vertex) = to;
}

void	flow_remove(t_timed_network *net, t_vertex vertex, int32_t to)
{
	t_turn_bits	*word;

	if (vertex.room == net->source)
	{
		change_source_flow(net, vertex, to, -1);
		return ;
	}
	word = bits_of(net, vertex);
	word->used &= ~bit_of(vertex.turn);
	word->waits &= ~bit_of(vertex.turn);
}
