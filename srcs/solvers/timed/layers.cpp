/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   layers.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "time_expanded.h"

bool	refuse_size(t_expanded *net)
{
	net->past_limit = true;
	return (ft_fail(net->goal.reason, "%d rooms need more than %d turns, which "
			"passes the limit of %d rooms x turns", net->rooms,
			TIMED_CELL_LIMIT / net->rooms - 1, TIMED_CELL_LIMIT));
}

static void	make_room(t_expanded *net, int64_t used)
{
	t_schedule	*schedule;
	t_pool		*pool;
	void		*old;

	schedule = net->schedule;
	pool = net->pool;
	net->capacity = ft_min(2 * (used + net->rooms), TIMED_CELL_LIMIT);
	old = schedule->next;
	schedule->next = (int32_t *)ft_alloc(pool, net->capacity, sizeof(int32_t));
	ft_copy(schedule->next, old, used * sizeof(int32_t));
	ft_free(pool, old);
	old = schedule->marks;
	schedule->marks = (unsigned char *)ft_alloc(pool, net->capacity, 1);
	ft_copy(schedule->marks, old, used);
	ft_free(pool, old);
}

/* Adds the empty cells of one more turn. */
bool	layer_add(t_expanded *net)
{
	const int64_t	turn = net->schedule->turns + 1;
	const int64_t	first = turn * net->rooms;
	int32_t			room;

	if (first + net->rooms > TIMED_CELL_LIMIT)
		return (refuse_size(net));
	if (first + net->rooms > net->capacity)
		make_room(net, first);
	room = 0;
	while (room < net->rooms)
	{
		net->schedule->next[first + room] = NO_ROOM;
		net->schedule->marks[first + room] = 0;
		if (turn == 0 || colony_walled(net->colony, room, turn))
			net->schedule->marks[first + room] = MARK_DEAD;
		room++;
	}
	net->schedule->next[first + net->colony->start] = 0;
	net->schedule->next[first + net->colony->end] = 0;
	net->schedule->turns = turn;
	return (true);
}
