/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   routes.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

/* What follows each node once every path has made its steps. */
static int32_t	*replay_paths(const t_flow *flow, t_pool *pool)
{
	const t_step	*steps = (const t_step *)flow->steps.data;
	const size_t	end = flow_path(flow, flow->path_count - 1).end_step;
	int32_t			*next;
	size_t			at;

	next = (int32_t *)ft_alloc(pool, flow->fronts.count, sizeof(int32_t));
	at = 0;
	while (at < end)
	{
		next[steps[at].from] = steps[at].to;
		at++;
	}
	return (next);
}

/* Follows one route into the stops. The key sorts by length, then place. */
static int64_t	trace(t_plan *plan, t_pool *pool, const int32_t *next,
		t_path path)
{
	const size_t	first = plan->stops.count;
	t_step			step;

	step.to = ((const t_step *)plan->flow.steps.data)[path.first_step].from;
	while (flow_room(&plan->flow, step.to) != plan->colony->end)
	{
		step.from = step.to;
		step.to = next[step.from];
		flow_add_rooms(&plan->flow, pool, step, &plan->stops);
	}
	return ((int64_t)((plan->stops.count - first) << 32 | first));
}

/* Each route takes all that it can deliver in time; the longest, the rest. */
static void	load_routes(t_plan *plan, const int64_t *keys)
{
	t_route	*route;
	int64_t	waiting;

	waiting = plan->colony->ants;
	route = plan->routes;
	while (route < plan->routes + plan->flow.path_count)
	{
		route->length = (int32_t)(*keys >> 32);
		route->first = (int32_t)(*keys++ & INT32_MAX);
		route->ants = ft_min(waiting, plan->turns + 1 - route->length);
		if (plan->flow.at_once)
			route->ants = waiting;
		waiting -= route->ants;
		plan->moves += route->ants * route->length;
		route++;
	}
}

void	routes_trace(t_plan *plan, t_pool *pool)
{
	const int32_t	count = plan->flow.path_count;
	int32_t			*next;
	int64_t			*keys;
	int32_t			index;

	next = replay_paths(&plan->flow, pool);
	keys = (int64_t *)ft_alloc(pool, count, sizeof(int64_t));
	index = 0;
	while (index < count)
	{
		keys[index] = trace(plan, pool, next, flow_path(&plan->flow, index));
		index++;
	}
	ft_free(pool, next);
	ft_sort(keys, count);
	plan->kind = PLAN_ROUTES;
	plan->routes = (t_route *)ft_alloc(pool, count, sizeof(t_route));
	load_routes(plan, keys);
}
