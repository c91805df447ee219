/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   interval_reach.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "intervals.h"

/*
** Marks the empty vertices from this one back to an obstacle; returns the
** first.
*/
static int32_t	mark_empty_run(const t_timed_network *net, t_vertex vertex)
{
	t_turn_bits	*word;
	uint64_t	run;
	uint64_t	obstacles;

	while (vertex.turn >= 0)
	{
		word = bits_of(net, vertex);
		run = turn_mask(0, vertex.turn);
		obstacles = run & (~word->open | word->used | word->seen);
		vertex.turn -= vertex.turn % WORD_TURNS;
		if (obstacles)
		{
			word->seen |= run & ~(UINT64_MAX >> __builtin_clzll(obstacles));
			return (vertex.turn + WORD_TURNS - __builtin_clzll(obstacles));
		}
		word->seen |= run;
		vertex.turn--;
	}
	return (0);
}

/*
** `base` is the word's first vertex. An ant could come to an empty sender at
** any earlier turn, as far back as the room stays empty, and wait.
*/
static void	reach_empty(t_interval_search *search, t_turn_bits *word,
	t_vertex base, uint64_t senders)
{
	int32_t	first;
	int32_t	last;

	while (senders)
	{
		last = base.turn + WORD_TURNS - 1 - __builtin_clzll(senders);
		first = mark_empty_run(search->net, vertex_at(base.room, last));
		senders &= ~word->seen;
		interval_add(search, vertex_at(base.room, first), last, NO_ROOM);
	}
}

/* A diverted ant that was to wait can be replaced at any turn of its wait. */
static void	reach_used(t_interval_search *search, t_turn_bits *word,
	t_vertex base, uint64_t senders)
{
	uint64_t	obstacles;
	t_vertex	sender;
	int32_t		last;

	while (senders)
	{
		sender = vertex_at(base.room, base.turn + __builtin_ctzll(senders));
		obstacles = (~word->waits | word->seen) & turn_mask(sender.turn,
				WORD_TURNS - 1);
		last = base.turn + WORD_TURNS - 1;
		if (obstacles)
			last = (int32_t)ft_max(sender.turn,
					base.turn + __builtin_ctzll(obstacles) - 1);
		word->seen |= turn_mask(sender.turn, last);
		senders &= ~word->seen;
		interval_add(search, vertex_at(flow_next(search->net, sender),
				sender.turn + 1), last + 1, base.room);
	}
}

/* The source can take one more ant, or have any that it sends diverted. */
static void	reach_source(t_interval_search *search, t_turn_bits *word,
	t_vertex base, uint64_t senders)
{
	const t_timed_network	*net = search->net;
	t_vertex				vertex;
	int32_t					arc;

	while (senders && search->found == NO_INTERVAL)
	{
		vertex = vertex_at(base.room, base.turn + WORD_TURNS - 1
				- __builtin_clzll(senders));
		word->seen |= bit_of(vertex.turn);
		senders &= ~word->seen;
		interval_add(search, vertex, vertex.turn, NO_ROOM);
		if (flow_goes(net, vertex, vertex.room))
			interval_add(search, vertex_at(vertex.room, vertex.turn + 1),
				vertex.turn + 1, vertex.room);
		arc = net->graph.first[vertex.room];
		while (search->found == NO_INTERVAL
			&& arc < net->graph.first[vertex.room + 1])
		{
			if (flow_goes(net, vertex, net->graph.to[arc]))
				interval_add(search, vertex_at(net->graph.to[arc],
						vertex.turn + 1), vertex.turn + 1, vertex.room);
			arc++;
		}
	}
}

/* Looks at the room from turn `first` to `last`, 64 turns at a time. */
void	reach_senders(t_interval_search *search, int32_t room, int32_t first,
	int32_t last)
{
	t_vertex	base;
	t_turn_bits	*word;
	uint64_t	senders;

	while (last >= first)
	{
		base = vertex_at(room, last - last % WORD_TURNS);
		word = bits_of(search->net, base);
		senders = turn_mask((int32_t)ft_max(first, base.turn), last)
			& word->open & ~word->seen;
		last = base.turn - 1;
		if (senders && room == search->net->source)
			reach_source(search, word, base, senders);
		else if (senders)
		{
			reach_empty(search, word, base, senders & ~word->used);
			reach_used(search, word, base, senders & word->used);
		}
	}
}
