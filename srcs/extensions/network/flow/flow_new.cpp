/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flow_new.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "over_time.h"

#define LEAST_BLOCK_BITS 4

static void	open_row(t_flow *flow, int32_t room, const t_flow *shorter)
{
	const t_layout	*layout = flow->layout;
	const t_site	*site = layout->sites + room;
	t_arc_flow		*arc;
	int32_t			place;

	arc = flow->rows + (size_t)room * flow->row;
	place = -1;
	while (++place < flow->row)
	{
		arc[place].spare[FORWARD] = UNLIMITED;
		arc[place].spare[BACKWARD] = site->is_exit * UNLIMITED;
		if (site->is_exit)
			continue ;
		if (place % 2 == 0 && place > 0)
			arc[place].spare[FORWARD] = site->capacity * !(layout->has_walls
					&& colony_walled(layout->colony, room, place / 2));
		if (shorter && place < shorter->row)
			arc[place].spare[BACKWARD] = row_arc_spare(shorter,
					room * shorter->row + place, BACKWARD);
		arc[place].spare[FORWARD] -= arc[place].spare[BACKWARD];
	}
}

/* An exit's walls keep ants out, and do not trouble those that are in. */
static void	open_tunnel(t_flow *flow, int32_t index, const t_flow *shorter)
{
	const t_layout	*layout = flow->layout;
	const t_passage	*passage = layout->passages + index;
	const bool		may_be_walled = layout->has_walls
		&& layout->sites[passage->to].is_exit;
	t_arc_flow		*arc;
	int32_t			turn;

	arc = flow_tunnel(flow, index, 0);
	turn = -1;
	while (++turn <= flow->horizon)
	{
		arc[turn].spare[BACKWARD] = 0;
		if (shorter && turn <= shorter->horizon)
			arc[turn].spare[BACKWARD]
				= flow_tunnel(shorter, index, turn)->spare[BACKWARD];
		arc[turn].spare[FORWARD] = passage->way.capacity
			- arc[turn].spare[BACKWARD];
		if (may_be_walled && colony_walled(layout->colony, passage->to,
				(int64_t)turn + passage->way.transit))
			arc[turn].spare[FORWARD] = 0;
	}
}

static void	open_room(t_flow *flow, int32_t room, const t_flow *shorter)
{
	const t_site	*site = flow->layout->sites + room;

	open_row(flow, room, shorter);
	flow->waiting[room] = site->ants;
	flow->admits[room] = (int64_t)site->is_exit * site->capacity;
	if (flow->admits[room] == UNLIMITED)
		flow->admits[room] = INT64_MAX;
	if (!shorter)
		return ;
	flow->waiting[room] = shorter->waiting[room];
	flow->admits[room] = shorter->admits[room];
	flow->ants_out = shorter->ants_out;
}

static void	allocate(t_flow *flow, t_pool *pool)
{
	const t_layout	*layout = flow->layout;
	const size_t	nodes = (size_t)layout->rooms * flow->row;
	size_t			block;

	flow->block_bits = LEAST_BLOCK_BITS;
	while (flow->row >> 2 * flow->block_bits > 0)
		flow->block_bits++;
	block = (nodes >> flow->block_bits) + 1;
	flow->blocks = (t_row_block *)ft_alloc_zero(pool, block,
			sizeof(t_row_block));
	while (block-- > 0)
		flow->blocks[block].is_stale = true;
	flow->rows = (t_arc_flow *)ft_alloc(pool, nodes, sizeof(t_arc_flow));
	flow->tunnels = (t_arc_flow *)ft_alloc(pool, (size_t)layout->passage_count
			* (flow->horizon + 1), sizeof(t_arc_flow));
	flow->waiting = (int32_t *)ft_alloc(pool, layout->rooms, sizeof(int32_t));
	flow->admits = (int64_t *)ft_alloc(pool, layout->rooms, sizeof(int64_t));
}

t_flow	*flow_new(const t_layout *layout, int32_t horizon,
	const t_flow *shorter)
{
	t_flow	*flow;
	int32_t	at;

	flow = (t_flow *)ft_alloc_zero(layout->pool, 1, sizeof(t_flow));
	flow->layout = layout;
	flow->horizon = horizon;
	flow->row = 2 * (horizon + 1);
	allocate(flow, layout->pool);
	at = 0;
	while (at < layout->rooms)
		open_room(flow, at++, shorter);
	at = 0;
	while (at < layout->passage_count)
		open_tunnel(flow, at++, shorter);
	return (flow);
}
