/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   direction.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

/*
** Takes each room's distance to the nearest of the others, and adds up the
** smallest: as many as there are ants.
*/
static int64_t	total_distance(const t_timed_colony *timed, const t_ints *rooms,
	const t_ints *others)
{
	int32_t	*distances;
	int64_t	*sorted;
	int64_t	total;
	int64_t	at;

	distances = graph_nearest(&timed->graph, timed->plan->pool, others->at,
			others->count);
	sorted = (int64_t *)ft_alloc(timed->plan->pool, rooms->count,
			sizeof(int64_t));
	at = (int64_t)rooms->count;
	while (at-- > 0)
		sorted[at] = distances[rooms->at[at]];
	ft_sort(sorted, rooms->count);
	total = 0;
	at = timed->colony->ants;
	while (at-- > 0)
		total += sorted[at];
	ft_free(timed->plan->pool, sorted);
	ft_free(timed->plan->pool, distances);
	return (total);
}

/*
** A run backwards is a run from enough of the goals to the ants. The search
** goes by the distance to the nearest goal. That tells it nothing about a
** packed crowd that must spread out, and much about the same crowd gathering.
** So it takes the direction in which those distances are long.
*/
static bool	is_easier_backwards(const t_timed_colony *timed)
{
	const t_colony	*colony = timed->colony;

	return (colony->start == NO_ROOM && colony->end == NO_ROOM
		&& total_distance(timed, &colony->goals, &colony->placed)
		> total_distance(timed, &colony->placed, &colony->goals));
}

/* The tolls are for a turn less than the plan has. */
static void	reverse_time(t_plan *plan, t_bytes *moves)
{
	const int64_t	rooms = plan->colony->rooms;
	t_timed_move	*move;
	t_timed_move	backward;
	int64_t			*toll;
	size_t			at;

	at = moves->size / sizeof(t_timed_move);
	while (at-- > 0)
	{
		move = (t_timed_move *)moves->data + at;
		backward = *move;
		move->turn = (int32_t)plan->turns + 1 - backward.turn;
		move->from = backward.to;
		move->to = backward.from;
	}
	at = plan->tolls.room_turns.size / sizeof(int64_t);
	while (at-- > 0)
	{
		toll = (int64_t *)plan->tolls.room_turns.data + at;
		*toll = (plan->turns - 1 - *toll / rooms) * rooms + *toll % rooms;
	}
}

static bool	solve_backwards(const t_timed_colony *timed, t_bytes *moves)
{
	t_timed_colony	backwards;
	t_colony		colony;

	ft_copy(&colony, timed->colony, sizeof(colony));
	colony.placed = timed->colony->goals;
	colony.goals = timed->colony->placed;
	ft_copy(&backwards, timed, sizeof(backwards));
	backwards.colony = &colony;
	if (!find_least_horizon(&backwards, moves))
		return (false);
	reverse_time(timed->plan, moves);
	return (true);
}

bool	solve_scattered(const t_timed_colony *timed)
{
	const t_colony	*colony = timed->colony;
	t_bytes			moves;
	int64_t			with_goals;
	bool			is_solved;

	with_goals = colony->ants;
	if (colony->end == NO_ROOM)
		with_goals = count_ants_with_goals(timed);
	if (with_goals < colony->ants)
		return (refuse_stranded(timed, with_goals));
	if (is_easier_backwards(timed))
		is_solved = solve_backwards(timed, &moves);
	else
		is_solved = find_least_horizon(timed, &moves);
	if (is_solved)
		plan_use_moves(timed->plan, &moves);
	return (is_solved);
}
