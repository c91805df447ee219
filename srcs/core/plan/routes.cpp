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

#include "core/playback.h"

/* How many ants set out on the route in that turn, which counts from 1. */
int32_t	route_departures(const t_route *route, int64_t turn)
{
	const int64_t	waiting = route->ants - (turn - 1) * route->width;

	return ((int32_t)ft_max(0, ft_min(waiting, route->width)));
}

/* A route has at most one group on its way for each turn of its length. */
static size_t	open_routes(t_playback *playback)
{
	const t_routes	*routes = playback->plan->routes;
	size_t			groups;
	int32_t			at;

	groups = 0;
	at = 0;
	while (at < routes->count)
		groups += routes->at[at++].length;
	return (groups);
}

/* Enters the next tunnel of the route, or goes on through a long one. */
static void	advance(t_group *group, const t_routes *routes)
{
	group->move.was_under_way = group->move.turns_left > 0;
	if (group->move.was_under_way)
	{
		group->move.turns_left--;
		return ;
	}
	if (routes->transits.count > 0)
		group->move.turns_left = routes->transits.at[group->stop] - 1;
	group->move.to = routes->rooms.at[group->stop++];
}

/*
** New ants set out, and every ant on its way takes the next step of its route.
** None ever waits. A shorter route sends for no fewer turns, so the first idle
** one is the end of the departures.
*/
static void	play_routes(t_playback *playback)
{
	const t_routes	*routes = playback->plan->routes;
	const t_route	*route;
	t_group			*group;

	route = routes->at;
	while (route < routes->at + routes->count
		&& route_departures(route, playback->turn) > 0)
	{
		group = group_depart(playback, route_departures(route, playback->turn));
		group->stop = route->first;
		route++;
	}
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		advance(group, routes);
		group_move(playback, group++);
	}
}

/* A route that is left with no ant is no part of the plan. */
void	plan_use_routes(t_plan *plan, t_routes *routes)
{
	static const t_player	player = {open_routes, play_routes};

	plan->player = &player;
	plan->routes = routes;
	plan->moves = share_ants(routes->at, routes->count, plan);
	while (routes->at[routes->count - 1].ants == 0)
		routes->count--;
}
