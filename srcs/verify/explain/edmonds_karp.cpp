/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edmonds_karp.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "mistakes.h"

/*
** A free room can be left again. A room on a route can only be followed back to
** the one before it; entering it from itself takes it off that route.
*/
static void	enter(t_plain_flow *flow, int32_t from, int32_t room)
{
	int32_t	reached;

	reached = room;
	if (flow->previous[room] != NO_ROOM)
		reached = flow->previous[room];
	if (flow->parent[reached] != NO_ROOM)
		return ;
	flow->parent[reached] = from;
	flow->via[reached] = room;
	flow->queue.at[flow->queue.count++] = reached;
}

static bool	find_path(t_plain_flow *flow)
{
	const t_graph	*graph = &flow->graph;
	size_t			at;
	int32_t			room;
	int32_t			done;

	ft_fill(flow->parent, NO_ROOM, graph->size * sizeof(int32_t));
	flow->queue.count = 0;
	enter(flow, flow->colony->start, flow->colony->start);
	at = 0;
	while (at < flow->queue.count && flow->parent[flow->colony->end] == NO_ROOM)
	{
		room = flow->queue.at[at++];
		enter(flow, room, room);
		done = 0;
		while (done++ < graph->first[room + 1] - graph->first[room])
		{
			if (flow->is_reversed)
				enter(flow, room, graph->to[graph->first[room + 1] - done]);
			else
				enter(flow, room, graph->to[graph->first[room] + done - 1]);
		}
	}
	return (flow->parent[flow->colony->end] != NO_ROOM);
}

/* Applies the path, and gives what the routes then yield. */
static t_yield	augment(t_plain_flow *flow, t_pool *pool, int64_t *lengths)
{
	int32_t	room;
	size_t	route;

	room = flow->parent[flow->colony->end];
	ft_ints_push(pool, &flow->lasts, room);
	while (room != flow->colony->start)
	{
		flow->previous[flow->via[room]] = flow->parent[room];
		if (flow->via[room] == flow->parent[room])
			flow->previous[flow->via[room]] = NO_ROOM;
		room = flow->parent[room];
	}
	route = flow->lasts.count;
	while (route-- > 0)
	{
		room = flow->lasts.at[route];
		lengths[route] = 1;
		while (room != flow->colony->start)
		{
			room = flow->previous[room];
			lengths[route]++;
		}
	}
	return (yield_of_lengths(lengths, flow->lasts.count, flow->colony->ants));
}

/* The last flow's yield or, if it `keeps_best`, the best on the way. */
static bool	reproduces(const t_evidence *evidence, t_plain_flow *flow,
	bool keeps_best)
{
	t_pool	*pool;
	int64_t	*lengths;
	t_yield	kept;
	t_yield	yield;

	pool = evidence->explainer->pool;
	lengths = (int64_t *)ft_alloc(pool, flow->graph.size, sizeof(*lengths));
	ft_fill(flow->previous, NO_ROOM, flow->graph.size * sizeof(int32_t));
	flow->lasts.count = 0;
	ft_zero(&kept, sizeof(kept));
	while (find_path(flow))
	{
		if (!may_solve_again(evidence->explainer, (int64_t)flow->lasts.count))
			return (false);
		yield = augment(flow, pool, lengths);
		if (!keeps_best || kept.routes == 0 || yield.turns < kept.turns)
			kept = yield;
	}
	return (is_like_own(evidence, kept));
}

/* Tried with each room's neighbours in their order, and in the opposite one. */
bool	augments_without_costs(const t_evidence *evidence, bool keeps_best)
{
	const t_colony	*colony = evidence->explainer->colony;
	t_pool			*pool;
	t_plain_flow	flow;

	if (colony_has_tags(colony) || evidence->explanation->routes == 0)
		return (false);
	pool = evidence->explainer->pool;
	ft_zero(&flow, sizeof(flow));
	flow.colony = colony;
	graph_of_colony(&flow.graph, pool, colony);
	if (graph_links(&flow.graph, colony->start, colony->end))
		return (false);
	flow.previous = (int32_t *)ft_alloc(pool, colony->rooms, sizeof(int32_t));
	flow.parent = (int32_t *)ft_alloc(pool, colony->rooms, sizeof(int32_t));
	flow.via = (int32_t *)ft_alloc(pool, colony->rooms, sizeof(int32_t));
	ft_ints_reserve(pool, &flow.queue, colony->rooms);
	if (reproduces(evidence, &flow, keeps_best))
		return (true);
	flow.is_reversed = true;
	return (reproduces(evidence, &flow, keeps_best));
}
