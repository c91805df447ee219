/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   decompose.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/*
** What follows each node once the needed paths have made their steps. The
** matching cannot tell, since it may hold later paths that saved no turn.
*/
static int32_t	*successors(const t_search *search)
{
	const t_step	*steps = (const t_step *)search->steps.data;
	const t_path	*last = (const t_path *)search->paths.data
		+ search->paths_needed - 1;
	int32_t			*next;
	size_t			at;

	next = (int32_t *)ft_alloc(search->pool, search->network.graph.size,
			sizeof(int32_t));
	at = 0;
	while (at < last->first + last->size)
	{
		next[steps[at].from] = steps[at].to;
		at++;
	}
	return (next);
}

/*
** Appends the rooms of the route that leaves by a path's root. Returns a key
** that sorts by length: [ length:32 | index of its first room:32 ].
*/
static int64_t	trace_route(const t_search *search, const int32_t *next,
	const t_path *path, t_ints *rooms)
{
	const size_t	first = rooms->count;
	t_step			step;

	step.to = ((const t_step *)search->steps.data)[path->first].from;
	while (network_room(&search->network, step.to) != search->colony->end)
	{
		step.from = step.to;
		step.to = next[step.from];
		network_walk(&search->network, search->pool, step, rooms);
	}
	return ((int64_t)(rooms->count - first) << 32 | (int64_t)first);
}

/* Only a direct tunnel is wider than 1, and then it is the only path. */
static void	list_by_length(t_routes *routes, int64_t *keys, int32_t width)
{
	t_route	*route;

	ft_sort(keys, routes->count);
	route = routes->at;
	while (route < routes->at + routes->count)
	{
		route->length = (int32_t)(*keys >> 32);
		route->width = width;
		route->first = (size_t)(*keys & INT32_MAX);
		route->size = route->length;
		route++;
		keys++;
	}
}

t_routes	*decompose_into_routes(const t_search *search)
{
	const t_path	*paths = (const t_path *)search->paths.data;
	t_routes		*routes;
	int32_t			*next;
	int64_t			*keys;
	int32_t			at;

	routes = (t_routes *)ft_alloc_zero(search->pool, 1, sizeof(t_routes));
	routes->count = search->paths_needed;
	next = successors(search);
	keys = (int64_t *)ft_alloc(search->pool, routes->count, sizeof(int64_t));
	at = 0;
	while (at < routes->count)
	{
		keys[at] = trace_route(search, next, paths + at, &routes->rooms);
		at++;
	}
	ft_free(search->pool, next);
	routes->at = (t_route *)ft_alloc(search->pool, routes->count,
			sizeof(t_route));
	list_by_length(routes, keys, paths->width);
	return (routes);
}

/* Takes the search's paths over. No corridor is joined, so a node is a room. */
t_paths	*paths_between_rooms(const t_search *search)
{
	t_paths	*paths;
	t_step	*step;

	paths = (t_paths *)ft_alloc(search->pool, 1, sizeof(t_paths));
	paths->at = (t_path *)search->paths.data;
	paths->count = search->paths_needed;
	paths->steps = (t_step *)search->steps.data;
	step = paths->steps;
	while (step < paths->steps + search->steps.size / sizeof(t_step))
	{
		step->from = network_room(&search->network, step->from);
		step->to = network_room(&search->network, step->to);
		step++;
	}
	return (paths);
}
