/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dinic.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "dinic.h"

void	dinic_add_source(t_dinic *dinic, int32_t room, int32_t place,
	int32_t *ants)
{
	t_source	*source;

	source = (t_source *)ft_bytes_extend(dinic->pool, &dinic->sources,
			sizeof(t_source));
	source->room = room;
	source->place = place;
	source->ants = ants;
}

void	dinic_open(t_dinic *dinic, t_flow *flow)
{
	int32_t	room;

	ft_zero(dinic, sizeof(*dinic));
	dinic->flow = flow;
	dinic->pool = flow->layout->pool;
	dinic->sink = flow->row - 1;
	dinic->labels = (t_level_mark *)ft_alloc_zero(dinic->pool,
			(size_t)flow->layout->rooms * flow->row, sizeof(t_level_mark));
	room = flow->layout->rooms;
	while (room-- > 0)
	{
		if (flow->waiting[room] > 0)
			dinic_add_source(dinic, room, 0, flow->waiting + room);
	}
}

void	dinic_close(t_dinic *dinic)
{
	ft_free(dinic->pool, dinic->labels);
	ft_free(dinic->pool, dinic->sources.data);
	ft_free(dinic->pool, dinic->stretches.data);
	ft_free(dinic->pool, dinic->path.data);
}

/*
** The farthest go first, since the near can use the turns that are too early
** for them. `order` has a key for each source: its level, and its index.
*/
static void	send_blocking_flow(t_dinic *dinic, int64_t *order)
{
	const t_source	*sources = (const t_source *)dinic->sources.data;
	const t_source	*source;
	size_t			at;

	at = dinic->sources.size / sizeof(t_source);
	while (at-- > 0)
		order[at] = (int64_t)dinic_level(dinic, sources[at].room,
				sources[at].place) << 32 | (int64_t)at;
	at = dinic->sources.size / sizeof(t_source);
	ft_sort(order, at);
	while (at-- > 0 && order[at] >> 32 != UNLABELLED)
	{
		source = sources + (order[at] & INT32_MAX);
		while (*source->ants > 0 && find_descent(dinic, source))
			send_down(dinic, source);
	}
}

/* A source that has no path now will never have one. */
void	dinic_run(t_dinic *dinic)
{
	const t_flow	*flow = dinic->flow;
	t_source		*sources;
	int64_t			*order;
	size_t			count;
	size_t			at;

	sources = (t_source *)dinic->sources.data;
	count = dinic->sources.size / sizeof(t_source);
	order = (int64_t *)ft_alloc(dinic->pool, count, sizeof(int64_t));
	while (count > 0)
	{
		label_levels(dinic);
		send_blocking_flow(dinic, order);
		at = count;
		while (at-- > 0)
			if (*sources[at].ants == 0 || dinic_level(dinic, sources[at].room,
					sources[at].place) == UNLABELLED)
				sources[at] = sources[--count];
		dinic->sources.size = count * sizeof(t_source);
		if (dinic->on_phase)
			dinic->on_phase(flow->horizon, flow->ants_out,
				flow->layout->colony->ants);
	}
	ft_free(dinic->pool, order);
}
