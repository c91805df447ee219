/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   turns.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

/* One for each of the move's ants. */
static void	list_move(t_lemin *solver, const t_move *move)
{
	t_lemin_move	*listed;
	int32_t			done;

	done = 0;
	while (done < move->count)
	{
		listed = (t_lemin_move *)ft_bytes_extend(&solver->pool, &solver->moves,
				sizeof(*listed));
		listed->ant = move->ant + done++;
		listed->from = move->from;
		listed->to = move->to;
		listed->arrives = solver->turns_given + move->turns_left;
	}
}

static int	list_turn(t_lemin *solver, const void *nothing)
{
	t_turn	turn;
	size_t	at;

	(void)nothing;
	if (!solver->playback)
		solver->playback = plan_play(&solver->plan);
	if (!plan_next_turn(solver->playback, &turn))
		return (fail_call(solver, LEMIN_OUT_OF_ORDER, "lemin_next_turn is out "
				"of order: the plan has only %n", solver->plan.turns, "turn"));
	solver->turns_given++;
	solver->moves.size = 0;
	at = 0;
	while (at < turn.count)
	{
		if (!turn.moves[at].was_under_way)
			list_move(solver, turn.moves + at);
		at++;
	}
	return (LEMIN_DONE);
}

int	lemin_next_turn(t_lemin *solver, const t_lemin_move **moves, size_t *count)
{
	static const t_call	call = {"lemin_next_turn", PHASE_SOLVED, list_turn};
	const int			status = make_call(solver, &call, NULL);

	*moves = NULL;
	*count = 0;
	if (status != LEMIN_DONE)
		return (status);
	*moves = (const t_lemin_move *)solver->moves.data;
	*count = solver->moves.size / sizeof(t_lemin_move);
	return (LEMIN_DONE);
}
