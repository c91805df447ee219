/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_flow.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "queues.h"

static size_t	open_queues(t_playback *playback)
{
	playback->state = queues_new(
			((const t_flow *)playback->plan->schedule)->layout);
	return (0);
}

static void	list_move(t_queues *queues, const t_passage *passage, t_batch batch,
	bool arrives)
{
	t_move	*move;

	if (!arrives && passage->way.transit == 1)
		return ;
	move = (t_move *)ft_bytes_extend(queues->pool, &queues->moves,
			sizeof(t_move));
	move->ant = batch.ant;
	move->count = batch.count;
	move->from = passage->from;
	move->to = passage->to;
	move->turns_left = !arrives * (passage->way.transit - 1);
	move->was_under_way = arrives && passage->way.transit > 1;
	*(int64_t *)ft_bytes_extend(queues->pool, &queues->order, sizeof(int64_t))
		= (int64_t)batch.ant << 32 | (move - (t_move *)queues->moves.data);
}

/* Moves this turn's ants into the passage, or out of it. */
static void	pass(t_playback *playback, int32_t index, bool arrives)
{
	const t_flow	*flow = (const t_flow *)playback->plan->schedule;
	const t_passage	*passage = flow->layout->passages + index;
	t_queues		*queues;
	t_batch			batch;
	int32_t			ants;

	queues = (t_queues *)playback->state;
	if (arrives && playback->turn < passage->way.transit)
		return ;
	ants = (int32_t)flow_tunnel(flow, index, (int32_t)playback->turn - 1
			- arrives * (passage->way.transit - 1))->spare[BACKWARD];
	while (ants > 0)
	{
		if (arrives)
			batch = queue_take(queues, queues->passages + index, ants);
		else
			batch = queue_take(queues, queues->rooms + passage->from, ants);
		if (!arrives)
			queue_add(queues, queues->passages + index, batch.ant, batch.count);
		else if (!flow->layout->sites[passage->to].is_exit)
			queue_add(queues, queues->rooms + passage->to, batch.ant,
				batch.count);
		list_move(queues, passage, batch, arrives);
		ants -= batch.count;
	}
}

/* All leave before any arrives. */
static void	play_flow(t_playback *playback)
{
	const t_flow	*flow = (const t_flow *)playback->plan->schedule;
	const int32_t	count = flow->layout->passage_count;
	t_queues		*queues;
	size_t			at;

	queues = (t_queues *)playback->state;
	queues->moves.size = 0;
	queues->order.size = 0;
	queues->sorted.size = 0;
	at = 0;
	while (at < 2 * (size_t)count)
	{
		pass(playback, (int32_t)at % count, (int32_t)at >= count);
		at++;
	}
	at = queues->moves.size / sizeof(t_move);
	ft_sort((int64_t *)queues->order.data, at);
	playback->moves.count = at;
	playback->moves.moves = (t_move *)ft_bytes_extend(queues->pool,
			&queues->sorted, queues->moves.size);
	while (at-- > 0)
		playback->moves.moves[at] = ((t_move *)queues->moves.data)[(
				(int64_t *)queues->order.data)[at] & INT32_MAX];
}

const t_player	*flow_player(void)
{
	static const t_player	player = {open_queues, play_flow};

	return (&player);
}
