/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   earliest.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/*
** An earliest arrival flow, by divide and conquer. The ants that arrive after
** the middle turn are made sources, and the exits before it sinks. The minimum
** cut of that flow parts the network in two, so each half of the turns is
** then improved within its own part.
*/

/*
** Each exit's row is cut after the turn. Its early part is a sink. Its late
** part is a source with no limit: a path from there can only begin by taking
** back a late arrival.
*/
static void	bring_forward(t_dinic *dinic, int32_t turn)
{
	const t_ints	*exits = &dinic->flow->layout->exits;
	int32_t			room;
	size_t			at;

	dinic->sink = 2 * turn + 1;
	at = exits->count;
	while (at-- > 0)
	{
		room = exits->at[at];
		row_cut(dinic->flow, room * dinic->flow->row + dinic->sink);
		dinic->flow->waiting[room] = UNLIMITED;
		dinic_add_source(dinic, room, dinic->sink + 1,
			dinic->flow->waiting + room);
	}
	dinic_run(dinic);
}

/*
** As many as can be are out after the turns `done` and `last` already. What can
** reach an exit by a turn that is done can help no later one, and is settled.
*/
static void	improve_between(t_dinic *dinic, int32_t done, int32_t last)
{
	const int32_t	middle = (done + last) / 2;

	if (middle > done)
	{
		bring_forward(dinic, middle);
		improve_between(dinic, done, middle);
		improve_between(dinic, middle, last);
		return ;
	}
	dinic->sink = 2 * last + 1;
	label_levels(dinic);
	labels_replace(dinic, SETTLED);
}

bool	plan_earliest(t_plan *plan)
{
	t_layout	*layout;
	t_flow		*flow;
	t_dinic		dinic;

	layout = (t_layout *)ft_alloc(plan->pool, 1, sizeof(t_layout));
	layout_open(layout, plan->pool, plan->colony);
	if (plan->turns > layout_most_turns(layout))
		return (refuse_too_long(layout, &plan->error));
	flow = flow_new(layout, (int32_t)plan->turns, NULL);
	dinic_open(&dinic, flow);
	dinic_run(&dinic);
	improve_between(&dinic, 0, flow->horizon);
	dinic_close(&dinic);
	return (plan_use_flow(plan, flow));
}
