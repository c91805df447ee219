/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   signs.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

/*
** The fewest moves: a path of length d can be used in turns + 1 - d turns, at
** d moves each, so the shortest paths are used in full and the last in part.
*/
void	overlay_plan(t_plan *plan, t_pool *pool)
{
	int64_t	waiting;
	int64_t	length;
	int32_t	index;

	plan->kind = PLAN_FEWEST_MOVES;
	plan->uses = (int64_t *)ft_alloc(pool, plan->flow.path_count,
			sizeof(int64_t));
	waiting = plan->colony->ants;
	index = 0;
	while (index < plan->flow.path_count)
	{
		length = flow_path(&plan->flow, index).length;
		plan->uses[index] = ft_min(waiting, plan->turns + 1 - length);
		if (plan->flow.at_once)
			plan->uses[index] = waiting;
		waiting -= plan->uses[index];
		plan->moves += plan->uses[index++] * length;
	}
}

/* A step forwards takes a turn, and undoing an older step gives one back. */
static void	put_up_path(t_overlay *overlay, t_path path, int64_t uses)
{
	const t_step	*steps = (const t_step *)overlay->flow->steps.data;
	t_sign			*sign;
	int64_t			turn;
	size_t			at;

	turn = 0;
	at = path.first_step;
	while (at < path.end_step)
	{
		if (at > path.first_step && steps[at].from != steps[at - 1].to)
			turn--;
		sign = overlay->signs + at;
		sign->begin = turn;
		sign->end = turn + uses;
		sign->to = steps[at].to;
		sign->inner = NO_SIGN;
		sign->outer = overlay->junctions[steps[at].from].sign;
		if (sign->outer != NO_SIGN)
			overlay->signs[sign->outer].inner = (int64_t)at;
		overlay->junctions[steps[at].from].sign = (int64_t)at;
		turn += steps[at].from != steps[at].to;
		at++;
	}
}

void	signs_put_up(t_overlay *overlay, t_pool *pool, const t_plan *plan)
{
	const t_flow	*flow = &plan->flow;
	size_t			at;

	overlay->flow = flow;
	overlay->signs = (t_sign *)ft_alloc(pool,
			flow_path(flow, flow->path_count - 1).end_step, sizeof(t_sign));
	overlay->junctions = (t_junction *)ft_alloc_zero(pool, flow->rooms.count,
			sizeof(t_junction));
	at = 0;
	while (at < flow->rooms.count)
		overlay->junctions[at++].sign = NO_SIGN;
	at = 0;
	while (at < (size_t)flow->path_count)
	{
		put_up_path(overlay, flow_path(flow, (int32_t)at), plan->uses[at]);
		at++;
	}
}

static bool	is_up(const t_overlay *overlay, int64_t sign, int64_t turn)
{
	return (sign != NO_SIGN && overlay->signs[sign].begin <= turn
		&& turn < overlay->signs[sign].end);
}

/* Starts from the sign that held last time, so all turns cost one sweep. */
int32_t	signs_read(t_overlay *overlay, int32_t node, int64_t turn)
{
	int64_t	sign;

	sign = overlay->junctions[node].sign;
	while (!is_up(overlay, sign, turn))
		sign = overlay->signs[sign].outer;
	while (is_up(overlay, overlay->signs[sign].inner, turn))
		sign = overlay->signs[sign].inner;
	overlay->junctions[node].sign = sign;
	return (overlay->signs[sign].to);
}
