/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   proof.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static void	frontier_add(t_frontier *frontier, int32_t room, int64_t cost)
{
	size_t	at;

	frontier->cost[room] = cost;
	at = frontier->count++;
	while (at > 0 && frontier->cost[frontier->rooms[(at - 1) / 2]] > cost)
	{
		frontier->rooms[at] = frontier->rooms[(at - 1) / 2];
		at = (at - 1) / 2;
	}
	frontier->rooms[at] = room;
}

static int32_t	frontier_take(t_frontier *frontier)
{
	const int32_t	cheapest = frontier->rooms[0];
	const int32_t	last = frontier->rooms[--frontier->count];
	size_t			at;
	size_t			child;

	at = 0;
	while (2 * at + 1 < frontier->count)
	{
		child = 2 * at + 1;
		if (child + 1 < frontier->count && frontier->cost[frontier->rooms[child
					+ 1]] < frontier->cost[frontier->rooms[child]])
			child++;
		if (frontier->cost[frontier->rooms[child]] >= frontier->cost[last])
			break ;
		frontier->rooms[at] = frontier->rooms[child];
		at = child;
	}
	frontier->rooms[at] = last;
	return (cheapest);
}

/*
** Dijkstra's search, less a direct tunnel. A room costs the same from every
** side, so its first cost is final. The start's is 1, and 0 is "not reached".
*/
static void	find_costs(const t_checker *checker, t_frontier *frontier,
		const int64_t *tolls)
{
	const t_colony	*colony = checker->colony;
	int32_t			room;
	int32_t			arc;
	int32_t			to;

	frontier_add(frontier, colony->start, 1);
	while (frontier->count > 0 && !frontier->cost[colony->end])
	{
		room = frontier_take(frontier);
		arc = checker->graph.first[room];
		while (arc < checker->graph.first[room + 1])
		{
			to = checker->graph.to[arc++];
			if (!frontier->cost[to]
				&& !(room == colony->start && to == colony->end))
				frontier_add(frontier, to,
					frontier->cost[room] + 1 + tolls[to]);
		}
	}
}

/* The least tunnels plus tolls from start to end; -1 where there is no way. */
static int64_t	cheapest_route(const t_checker *checker, const int64_t *tolls)
{
	t_frontier	frontier;
	int64_t		cost;

	frontier.count = 0;
	frontier.rooms = (int32_t *)ft_alloc(checker->pool, checker->graph.size,
			sizeof(int32_t));
	frontier.cost = (int64_t *)ft_alloc_zero(checker->pool, checker->graph.size,
			sizeof(int64_t));
	find_costs(checker, &frontier, tolls);
	cost = frontier.cost[checker->colony->end] - 1;
	ft_free(checker->pool, frontier.rooms);
	ft_free(checker->pool, frontier.cost);
	return (cost);
}

bool	check_proof(t_checker *checker, const int64_t *tolls, int64_t turns)
{
	const t_colony	*colony = checker->colony;
	const bool		direct = graph_links(&checker->graph, colony->start,
			colony->end);
	int64_t			sum;
	int64_t			cost;
	int32_t			room;

	if (direct && !colony->narrow_direct)
		return (turns == 1 || check_fail(checker,
				"proof: the direct tunnel takes every ant in 1 turn"));
	sum = direct * (turns - 1);
	room = 0;
	while (room < colony->names.count)
		sum += tolls[room++];
	if (tolls[colony->start] || tolls[colony->end])
		return (check_fail(checker, "proof: the start or the end has a toll"));
	if (sum >= colony->ants)
		return (check_fail(checker, "proof: the tolls sum to %l, which is not "
				"less than the %l ants", sum, colony->ants));
	cost = cheapest_route(checker, tolls);
	if (cost >= 0 && cost < turns)
		return (check_fail(checker, "proof: a route's tunnels and tolls come "
				"to %l, less than the %l turns", cost, turns));
	return (true);
}
