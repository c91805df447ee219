/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   proof.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

static void	list_toll(t_lemin *solver, int32_t resource, int64_t turn,
	int64_t amount)
{
	const t_colony	*colony = &solver->map.colony;
	t_lemin_toll	*toll;

	toll = (t_lemin_toll *)ft_bytes_extend(&solver->pool, &solver->tolls,
			sizeof(*toll));
	toll->room = resource;
	toll->other_room = LEMIN_NO_ROOM;
	toll->turn = turn;
	toll->amount = amount;
	if (resource < colony->rooms)
		return ;
	toll->room = resource_ends(colony, resource)[0];
	toll->other_room = resource_ends(colony, resource)[1];
}

/* A toll for each turn, with its weight. */
static void	list_spans(t_lemin *solver, const t_bytes *spans)
{
	const t_colony		*colony = &solver->map.colony;
	const t_toll_span	*span = (const t_toll_span *)spans->data;
	size_t				left;
	int32_t				turn;

	left = spans->size / sizeof(*span);
	while (left-- > 0)
	{
		turn = span->first;
		if (turn == 0)
			list_toll(solver, span->resource, turn++,
				colony_ants_in(colony, span->resource));
		while (turn <= span->last)
			list_toll(solver, span->resource, turn++,
				resource_capacity(colony, span->resource));
		span++;
	}
}

static void	list_tolls(t_lemin *solver, const t_tolls *tolls)
{
	const t_colony	*colony = &solver->map.colony;
	const int64_t	*tolled = (const int64_t *)tolls->room_turns.data;
	int32_t			resource;
	size_t			at;

	solver->tolls.size = 0;
	resource = -1;
	while (tolls->amounts && ++resource < colony_resources(colony))
	{
		if (tolls->amounts[resource] > 0)
			list_toll(solver, resource, LEMIN_ANY_TURN,
				tolls->amounts[resource]);
	}
	at = 0;
	while (at < tolls->room_turns.size / sizeof(*tolled))
	{
		list_toll(solver, (int32_t)(tolled[at] % colony->rooms),
			tolled[at] / colony->rooms, 1);
		at++;
	}
}

/* Where the plan was made without its tolls, a second one is made for them. */
static int	find_proof(t_lemin *solver, const void *nothing)
{
	t_plan	*plan;
	t_plan	proved;

	(void)nothing;
	plan = &solver->plan;
	if (!plan->goal.wants_tolls)
	{
		plan->goal.wants_tolls = true;
		plan_make(&proved, &solver->pool, plan->colony, plan->goal);
		plan->tolls = proved.tolls;
	}
	list_tolls(solver, &plan->tolls);
	list_spans(solver, &plan->tolls.spans);
	return (LEMIN_DONE);
}

int	lemin_proof(t_lemin *solver, const t_lemin_toll **tolls, size_t *count)
{
	static const t_call	call = {"lemin_proof", PHASE_SOLVED, find_proof};
	const int			status = make_call(solver, &call, NULL);

	*tolls = NULL;
	*count = 0;
	if (status != LEMIN_DONE)
		return (status);
	*tolls = (const t_lemin_toll *)solver->tolls.data;
	*count = solver->tolls.size / sizeof(t_lemin_toll);
	return (LEMIN_DONE);
}
