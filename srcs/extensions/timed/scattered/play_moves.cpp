/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_moves.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

static size_t	open_moves(t_playback *playback)
{
	const t_colony	*colony = playback->plan->colony;
	t_pool			*pool;
	t_move_player	*player;
	size_t			at;

	pool = playback->plan->pool;
	player = (t_move_player *)ft_alloc(pool, 1, sizeof(*player));
	player->ant_in = (int32_t *)ft_alloc(pool, colony->rooms, sizeof(int32_t));
	player->order = (int64_t *)ft_alloc(pool, colony->ants, sizeof(int64_t));
	at = colony->placed.count;
	while (at-- > 0)
		player->ant_in[colony->placed.at[at]] = (int32_t)at + 1;
	playback->state = player;
	return (colony->ants);
}

/* Each entry of the order is an ant times 2^32, plus the place of its move. */
static void	order_by_ant(t_playback *playback, const t_timed_move *moves,
	size_t count)
{
	t_move_player	*player;
	size_t			at;

	player = (t_move_player *)playback->state;
	at = 0;
	while (at < count)
	{
		if (moves[at].from == playback->plan->colony->start)
			player->ant_in[moves[at].from] = ++playback->departed;
		player->order[at] = (int64_t)player->ant_in[moves[at].from] << 32
			| (int64_t)at;
		at++;
	}
	ft_sort(player->order, count);
}

static void	play_moves(t_playback *playback)
{
	const t_move_list	*list = (const t_move_list *)playback->plan->schedule;
	const size_t		first = list->turn_ends[playback->turn - 1];
	t_move_player		*player;
	t_move				*move;
	int64_t				entry;

	player = (t_move_player *)playback->state;
	order_by_ant(playback, list->moves + first, list->turn_ends[playback->turn]
		- first);
	while (first + playback->moves.count < list->turn_ends[playback->turn])
	{
		entry = player->order[playback->moves.count];
		move = playback->moves.moves + playback->moves.count++;
		ft_zero(move, sizeof(*move));
		move->ant = (int32_t)(entry >> 32);
		move->count = 1;
		move->from = list->moves[first + (entry & INT32_MAX)].from;
		move->to = list->moves[first + (entry & INT32_MAX)].to;
		player->ant_in[move->to] = move->ant;
	}
}

/* Sorts the moves by their turns, by counting. */
void	plan_use_moves(t_plan *plan, const t_bytes *moves)
{
	static const t_player	player = {open_moves, play_moves};
	const t_timed_move		*unsorted = (const t_timed_move *)moves->data;
	t_move_list				*list;
	int64_t					at;

	plan->moves = (int64_t)(moves->size / sizeof(t_timed_move));
	list = (t_move_list *)ft_alloc(plan->pool, 1, sizeof(*list));
	list->moves = (t_timed_move *)ft_alloc(plan->pool, plan->moves,
			sizeof(t_timed_move));
	list->turn_ends = (size_t *)ft_alloc_zero(plan->pool, plan->turns + 2,
			sizeof(size_t));
	at = plan->moves;
	while (at-- > 0)
		list->turn_ends[unsorted[at].turn + 1]++;
	while (++at < plan->turns)
		list->turn_ends[at + 1] += list->turn_ends[at];
	at = -1;
	while (++at < plan->moves)
		list->moves[list->turn_ends[unsorted[at].turn]++] = unsorted[at];
	plan->player = &player;
	plan->schedule = list;
}
