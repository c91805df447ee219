/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   horizons.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/*
** By the secant method, but a turn less: the search ends on a horizon that is
** one too short, for the proof. It at most doubles, and bisects if it overshot.
*/
static int32_t	next_horizon(const t_horizon_search *search)
{
	const t_flow	*flow = search->short_flow;
	const int64_t	gain = flow->ants_out - search->earlier.ants_out;
	const int64_t	left = search->layout->colony->ants - flow->ants_out;
	int64_t			step;

	step = flow->horizon;
	if (gain > 0)
		step = ft_min(step, (left * (flow->horizon - search->earlier.horizon)
					- 1) / gain);
	if (search->enough && flow->horizon + step >= search->enough)
		step = (search->enough - flow->horizon) / 2;
	step = ft_min(step, layout_most_turns(search->layout) - flow->horizon);
	return (flow->horizon + (int32_t)ft_max(1, step));
}

/* It sets the plan's error where no longer horizon is worth a try. */
static void	keep_short_flow(t_horizon_search *search, t_dinic *dinic)
{
	t_plan	*plan;

	plan = search->plan;
	if (search->short_flow)
	{
		search->earlier.horizon = search->short_flow->horizon;
		search->earlier.ants_out = search->short_flow->ants_out;
		flow_free(search->short_flow);
	}
	search->short_flow = dinic->flow;
	if (dinic->flow->ants_out > search->earlier.ants_out)
		search->gained_by = dinic->flow->horizon;
	label_levels(dinic);
	if (plan->goal.wants_tolls)
	{
		tolls_of_cut(&plan->tolls, dinic);
		closings_in_cut(&plan->closed_too_soon, dinic);
	}
	if (search->layout->has_walls && is_stalled(dinic, search->gained_by))
		refuse_left_behind(plan, dinic->flow);
	else if (dinic->flow->horizon == layout_most_turns(search->layout))
		refuse_too_long(search->layout, &plan->error);
}

/* The flow if this is the least horizon; else NULL, and the search narrows. */
static t_flow	*try_horizon(t_horizon_search *search, int32_t horizon)
{
	t_flow	*flow;
	t_dinic	dinic;

	flow = flow_new(search->layout, horizon, search->short_flow);
	dinic_open(&dinic, flow);
	dinic.on_phase = search->plan->goal.progress;
	dinic_run(&dinic);
	if (flow->ants_out < search->layout->colony->ants)
		keep_short_flow(search, &dinic);
	else
		search->enough = horizon;
	dinic_close(&dinic);
	if (flow == search->short_flow)
		return (NULL);
	if (horizon == search->short_flow->horizon + 1)
		return (flow);
	flow_free(flow);
	return (NULL);
}

t_flow	*find_fewest_turns(t_plan *plan, const t_layout *layout,
	int32_t too_short)
{
	t_horizon_search	search;
	t_flow				*flow;

	ft_zero(&search, sizeof(search));
	search.plan = plan;
	search.layout = layout;
	flow = try_horizon(&search, too_short);
	while (!flow && plan->error.kind == ERROR_NONE)
		flow = try_horizon(&search, next_horizon(&search));
	flow_free(search.short_flow);
	return (flow);
}
