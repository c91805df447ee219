/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed_proof.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/* Takes out the rooms that are tolled or walled in this turn. */
static void	close_rooms(t_proof_sweep *sweep, const t_colony *colony,
	int64_t turn)
{
	int32_t	room;

	while (sweep->toll < sweep->tolls_end && *sweep->toll / colony->rooms
		== turn)
		sweep->here[*sweep->toll++ % colony->rooms] = false;
	room = (int32_t)colony->cycle_ends.count;
	while (room-- > 0)
		sweep->here[room] = sweep->here[room] && !colony_walled(colony, room,
				turn);
}

static void	walk_one_turn(t_proof_sweep *sweep, const t_graph *graph)
{
	char	*before;
	int32_t	room;
	int32_t	arc;

	before = sweep->here;
	sweep->here = sweep->spare;
	sweep->spare = before;
	room = graph->size;
	while (room-- > 0)
	{
		sweep->here[room] = before[room];
		arc = graph->first[room];
		while (!sweep->here[room] && arc < graph->first[room + 1])
			sweep->here[room] = before[graph->to[arc++]];
	}
}

/* A room in which a lone ant has finished; NO_ROOM if there is none. */
static int32_t	finish_reached(const t_proof_sweep *sweep,
	const t_colony *colony,
	bool is_last_turn)
{
	size_t	at;

	if (colony->end != NO_ROOM && sweep->here[colony->end])
		return (colony->end);
	at = 0;
	while (is_last_turn && at < colony->goals.count)
	{
		if (sweep->here[colony->goals.at[at++]])
			return (colony->goals.at[at - 1]);
	}
	return (NO_ROOM);
}

static void	sweep_open(t_proof_sweep *sweep, const t_checker *checker,
	const t_bytes *room_turns)
{
	const t_colony	*colony = checker->colony;
	const size_t	count = room_turns->size / sizeof(int64_t);
	size_t			at;

	sweep->here = (char *)ft_alloc_zero(checker->pool, colony->rooms, 1);
	sweep->spare = (char *)ft_alloc(checker->pool, colony->rooms, 1);
	sweep->toll = (int64_t *)ft_alloc(checker->pool, count, sizeof(int64_t));
	sweep->tolls_end = sweep->toll + count;
	ft_copy(sweep->toll, room_turns->data, room_turns->size);
	ft_sort(sweep->toll, count);
	if (colony->start != NO_ROOM)
		sweep->here[colony->start] = true;
	at = 0;
	while (at < colony->placed.count)
		sweep->here[colony->placed.at[at++]] = true;
}

bool	check_timed_proof(const t_checker *checker, const t_bytes *room_turns,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	t_proof_sweep	sweep;
	int64_t			turn;
	int32_t			room;

	sweep_open(&sweep, checker, room_turns);
	if (sweep.tolls_end - sweep.toll >= colony->ants)
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls are "
				"not fewer than the %l ants", colony->ants));
	turn = 0;
	while (turn < turns)
	{
		close_rooms(&sweep, colony, turn);
		room = finish_reached(&sweep, colony, turn == turns - 1);
		if (room != NO_ROOM)
			return (error_set(checker->error,
					ERROR_INVALID, "proof: an ant can be in %q at turn %l "
					"without meeting a toll, which is sooner than the %l turns",
					colony_name(colony, room), turn, turns));
		walk_one_turn(&sweep, &checker->graph);
		turn++;
	}
	return (true);
}
