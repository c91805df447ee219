/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solve.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

static int	read_map(t_lemin *solver, const void *text)
{
	const t_colony	*colony = &solver->map.colony;
	t_dialect		dialect;
	t_reader		reader;
	int32_t			room;

	dialect_named(&dialect, ft_string("default"));
	ft_reader_open_text(&reader, &solver->pool, *(const t_slice *)text);
	if (!map_read(&solver->map, &solver->pool,
			map_source(&reader, &dialect, 0)))
		return (refuse_colony(solver, &solver->map.error));
	ft_reader_close(&reader);
	room = 0;
	while (room < colony->rooms)
		keep_name(solver, colony_name(colony, room++));
	solver->phase = PHASE_READ;
	return (LEMIN_DONE);
}

int	lemin_read(t_lemin *solver, const char *text, size_t size)
{
	static const t_call	call = {"lemin_read", PHASE_EMPTY, read_map};
	const t_slice		slice = ft_slice(text, size);

	return (make_call(solver, &call, &slice));
}

/* A proof over time can cost more than its plan, so it is made on request. */
static int	solve_colony(t_lemin *solver, const void *nothing)
{
	t_colony	*colony;
	t_plan_goal	goal;

	(void)nothing;
	colony = &solver->map.colony;
	error_open(&solver->map.error, &solver->pool);
	if (!draft_is_empty(&solver->draft) && !network_settle(colony,
			&solver->draft, &solver->pool, &solver->map.error))
		return (refuse_colony(solver, &solver->map.error));
	if (colony->ants == 0)
		return (fail_call(solver, LEMIN_OUT_OF_ORDER,
				"lemin_solve is out of order: lemin_set_ants comes first"));
	goal = plan_default_goal();
	goal.wants_tolls = !colony_is_timed(colony) || colony->is_directed;
	if (!plan_make(&solver->plan, &solver->pool, colony, goal))
		return (refuse_colony(solver, &solver->plan.error));
	solver->phase = PHASE_SOLVED;
	return (LEMIN_DONE);
}

int	lemin_solve(t_lemin *solver)
{
	static const t_call	call = {"lemin_solve", PHASE_BUILDING | PHASE_READ,
		solve_colony};

	return (make_call(solver, &call, NULL));
}

int64_t	lemin_turns(const t_lemin *solver)
{
	if (!solver || solver->phase != PHASE_SOLVED)
		return (-1);
	return (solver->plan.turns);
}
