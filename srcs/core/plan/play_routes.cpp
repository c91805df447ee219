/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_routes.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "playback.h"

/* A shorter route sends for no fewer turns, so the first idle one ends it. */
static void	depart(t_playback *playback, const t_routes *routes)
{
	const t_route	*route;
	int32_t			count;

	route = routes->at;
	while (route < routes->at + routes->count)
	{
		count = route_departures(route, playback->turn);
		if (count == 0)
			return ;
		group_depart(playback, count)->stop = route->first;
		route++;
	}
}

/* Every ant on its way takes the next step of its route. None ever waits. */
void	play_routes_turn(t_playback *playback)
{
	const t_colony	*colony = playback->plan->colony;
	const t_routes	*routes = playback->plan->as.routes;
	t_group			*group;

	depart(playback, routes);
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		group->next = routes->rooms.at[group->stop];
		group->in_flight = !group->in_flight
			&& colony_turns_into(colony, group->next) == 2;
		if (!group->in_flight)
			group->stop++;
		group_move(playback, group++);
	}
}
