/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cut.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* Turn 0 stands alone, since it weighs a room's ants and not its capacity. */
static void	add_toll(t_tolls *tolls, t_pool *pool, int32_t resource,
	int32_t turn)
{
	t_toll_span	*span;

	if (tolls->spans.size > 0 && turn > 1)
	{
		span = (t_toll_span *)(tolls->spans.data + tolls->spans.size) - 1;
		if (span->resource == resource && span->last == turn - 1)
		{
			span->last = turn;
			return ;
		}
	}
	span = (t_toll_span *)ft_bytes_extend(pool, &tolls->spans, sizeof(*span));
	span->resource = resource;
	span->first = turn;
	span->last = turn;
}

static void	toll_room(t_tolls *tolls, const t_dinic *dinic, int32_t room)
{
	const t_flow	*flow = dinic->flow;
	const t_site	*site = flow->layout->sites + room;
	int32_t			turn;

	if (site->is_exit && !dinic_level(dinic, room, 0))
		add_toll(tolls, dinic->pool, room, ALL_TURNS);
	if (site->ants > 0 && dinic_level(dinic, room, 0))
		add_toll(tolls, dinic->pool, room, 0);
	turn = 0;
	while (turn++ < flow->horizon)
	{
		if (!dinic_level(dinic, room, 2 * turn)
			&& dinic_level(dinic, room, 2 * turn + 1)
			&& row_arc_spare(flow, room * flow->row + 2 * turn, BACKWARD) > 0)
			add_toll(tolls, dinic->pool, room, turn);
	}
}

static void	toll_passage(t_tolls *tolls, const t_dinic *dinic, int32_t index)
{
	const t_flow	*flow = dinic->flow;
	const t_passage	*passage = flow->layout->passages + index;
	int32_t			turn;

	turn = 0;
	while (turn + passage->way.transit <= flow->horizon)
	{
		if (flow_tunnel(flow, index, turn)->spare[BACKWARD] > 0
			&& !dinic_level(dinic, passage->from, 2 * turn + 1)
			&& dinic_level(dinic, passage->to,
				2 * (turn + passage->way.transit)))
			add_toll(tolls, dinic->pool, passage->way.resource, turn + 1);
		turn++;
	}
}

/* The arcs from what cannot reach a sink to what can. All of them are full. */
void	tolls_of_cut(t_tolls *tolls, const t_dinic *dinic)
{
	const t_layout	*layout = dinic->flow->layout;
	int32_t			at;

	tolls->spans.size = 0;
	at = 0;
	while (at < layout->rooms)
		toll_room(tolls, dinic, at++);
	at = 0;
	while (at < layout->passage_count)
		toll_passage(tolls, dinic, at++);
}
