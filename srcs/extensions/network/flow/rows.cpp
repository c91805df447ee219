/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   rows.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "over_time.h"

/* Of the arcs from `at` up to `end`, which are in one block. */
static uint32_t	least_within(const t_flow *flow, int32_t at, int32_t end,
	int side)
{
	const uint32_t	offset = row_arc_spare(flow, at, side)
		- flow->rows[at].spare[side];
	uint32_t		least;
	uint32_t		spare;

	least = UINT32_MAX;
	while (at < end)
	{
		spare = flow->rows[at++].spare[side] + offset;
		if (spare < least)
			least = spare;
	}
	return (least);
}

static uint32_t	least_of_block(t_flow *flow, int32_t at, int side)
{
	const int32_t	end = at + (1 << flow->block_bits);
	t_row_block		*block;

	block = flow->blocks + (at >> flow->block_bits);
	if (block->is_stale)
	{
		block->least[FORWARD] = least_within(flow, at, end, FORWARD);
		block->least[BACKWARD] = least_within(flow, at, end, BACKWARD);
		block->is_stale = false;
	}
	return (block->least[side]);
}

uint32_t	row_spare(t_flow *flow, int32_t from, int32_t to)
{
	const int32_t	size = 1 << flow->block_bits;
	const int32_t	end = (int32_t)ft_max(from, to);
	int32_t			at;
	int32_t			stop;
	int64_t			least;

	least = UINT32_MAX;
	at = (int32_t)ft_min(from, to);
	while (at < end && least > 0)
	{
		stop = (int32_t)ft_min(end, (at | (size - 1)) + 1);
		if (stop - at == size)
			least = ft_min(least, least_of_block(flow, at, to < from));
		else
			least = ft_min(least, least_within(flow, at, stop, to < from));
		at = stop;
	}
	return ((uint32_t)least);
}

/* Sends the ants FORWARD over arcs that are in one block. */
static void	push_within(t_flow *flow, int32_t at, int32_t end, uint32_t ants)
{
	t_row_block	*block;

	block = flow->blocks + (at >> flow->block_bits);
	if (end - at == 1 << flow->block_bits)
	{
		block->pending += ants;
		block->least[FORWARD] -= ants;
		block->least[BACKWARD] += ants;
		return ;
	}
	block->is_stale = true;
	while (at < end)
	{
		flow->rows[at].spare[FORWARD] -= ants;
		flow->rows[at++].spare[BACKWARD] += ants;
	}
}

void	row_push(t_flow *flow, int32_t from, int32_t to, uint32_t ants)
{
	const int32_t	size = 1 << flow->block_bits;
	const int32_t	end = (int32_t)ft_max(from, to);
	int32_t			at;
	int32_t			stop;

	if (to < from)
		ants = -ants;
	at = (int32_t)ft_min(from, to);
	while (at < end)
	{
		stop = (int32_t)ft_min(end, (at | (size - 1)) + 1);
		push_within(flow, at, stop, ants);
		at = stop;
	}
}
