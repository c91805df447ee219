/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sweep.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

void	sweep_recheck(t_proof_sweep *sweep, int32_t room)
{
	if (sweep->here[room] || sweep->is_doubtful[room])
		return ;
	sweep->is_doubtful[room] = true;
	sweep->doubtful.at[sweep->doubtful.count++] = room;
}

void	sweep_open(t_proof_sweep *sweep, const t_checker *checker,
	const t_bytes *room_turns)
{
	const t_colony	*colony = checker->colony;
	const size_t	count = room_turns->size / sizeof(int64_t);
	int32_t			room;

	ft_zero(sweep, sizeof(*sweep));
	sweep->here = (bool *)ft_alloc(checker->pool, colony->rooms, 1);
	sweep->is_doubtful = (bool *)ft_alloc_zero(checker->pool, colony->rooms, 1);
	ft_ints_reserve(checker->pool, &sweep->reached, colony->rooms);
	ft_ints_reserve(checker->pool, &sweep->doubtful, colony->rooms);
	sweep->toll = (int64_t *)ft_alloc(checker->pool, count, sizeof(int64_t));
	sweep->tolls_end = sweep->toll + count;
	ft_copy(sweep->toll, room_turns->data, room_turns->size);
	ft_sort(sweep->toll, count);
	room = colony->rooms;
	while (room-- > 0)
	{
		sweep->here[room] = room == colony->start
			|| colony_has_ant(colony, room);
		if (sweep->here[room])
			sweep->reached.at[sweep->reached.count++] = room;
		if (colony_cycle(colony, room).size > 0)
			ft_ints_push(checker->pool, &sweep->walled, room);
	}
}

/* In each turn a sweep looks at each room with walls, or at a whole network. */
bool	proof_is_too_long(const t_colony *colony, int64_t turns)
{
	int64_t	walled;
	int32_t	room;

	if (colony->is_directed)
		return (colony_resources(colony) * turns > ROOM_TURN_LIMIT);
	walled = 0;
	room = colony->rooms;
	while (room-- > 0)
		walled += colony_cycle(colony, room).size > 0;
	return (walled * turns > ROOM_TURN_LIMIT);
}

int64_t	sweep_count_tolls(const t_proof_sweep *sweep)
{
	const int64_t	*toll = sweep->toll;
	int64_t			count;

	count = 0;
	while (toll < sweep->tolls_end)
	{
		count += toll == sweep->toll || toll[0] != toll[-1];
		toll++;
	}
	return (count);
}
