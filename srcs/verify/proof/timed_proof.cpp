/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed_proof.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/*
** One sweep over the turns, which looks only at the rooms that may change:
** those beside a room that has just been reached, those that have just lost a
** toll, and those with walls.
*/

static void	close_rooms(t_proof_sweep *sweep, const t_colony *colony)
{
	int32_t	room;
	size_t	at;

	while (sweep->toll < sweep->tolls_end
		&& *sweep->toll / colony->rooms == sweep->turn)
	{
		room = (int32_t)(*sweep->toll++ % colony->rooms);
		sweep->here[room] = false;
		sweep_recheck(sweep, room);
	}
	at = sweep->walled.count;
	while (at-- > 0)
	{
		room = sweep->walled.at[at];
		if (!colony_walled(colony, room, sweep->turn))
			continue ;
		sweep->here[room] = false;
		if (!colony_walled(colony, room, sweep->turn + 1))
			sweep_recheck(sweep, room);
	}
}

static bool	has_neighbour_here(const t_proof_sweep *sweep, const t_graph *graph,
	int32_t room)
{
	int32_t	arc;

	arc = graph->first[room];
	while (arc < graph->first[room + 1] && !sweep->here[graph->to[arc]])
		arc++;
	return (arc < graph->first[room + 1]);
}

/*
** First every room is decided by the turn before, and only then are they set.
*/
static void	walk_one_turn(t_proof_sweep *sweep, const t_graph *graph)
{
	int32_t	room;
	int32_t	arc;
	size_t	at;

	while (sweep->reached.count > 0)
	{
		room = sweep->reached.at[--sweep->reached.count];
		arc = graph->first[room];
		while (sweep->here[room] && arc < graph->first[room + 1])
			sweep_recheck(sweep, graph->to[arc++]);
	}
	while (sweep->doubtful.count > 0)
	{
		room = sweep->doubtful.at[--sweep->doubtful.count];
		sweep->is_doubtful[room] = false;
		if (has_neighbour_here(sweep, graph, room))
			sweep->reached.at[sweep->reached.count++] = room;
	}
	at = sweep->reached.count;
	while (at-- > 0)
		sweep->here[sweep->reached.at[at]] = true;
	sweep->turn++;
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

bool	check_timed_proof(const t_checker *checker, const t_bytes *room_turns,
	int64_t turns)
{
	const t_colony	*colony = checker->colony;
	t_proof_sweep	sweep;
	int32_t			room;

	sweep_open(&sweep, checker, room_turns);
	if (sweep_count_tolls(&sweep) >= colony->ants)
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls are "
				"not fewer than the %l ants", colony->ants));
	while (sweep.turn < turns)
	{
		close_rooms(&sweep, colony);
		room = finish_reached(&sweep, colony, sweep.turn == turns - 1);
		if (room != NO_ROOM)
			return (error_set(checker->error, ERROR_INVALID, "proof: an ant "
					"can be in %q at turn %l without meeting a toll, which is "
					"sooner than the %l turns", colony_name(colony, room),
					sweep.turn, turns));
		walk_one_turn(&sweep, &checker->graph);
	}
	return (true);
}
