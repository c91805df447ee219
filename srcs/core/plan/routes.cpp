/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   routes.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/solution.h"

/*
** Shares the ants out, and returns the moves that they make. An ant that leaves
** in turn t arrives in turn t + length - 1, so a route can send in the first
** turns + 1 - length turns. The shortest are filled first; the last used takes
** the rest.
*/
int64_t	routes_assign_ants(t_route *routes, int32_t count, int64_t ants,
	int64_t turns)
{
	t_route	*route;
	int64_t	moves;

	moves = 0;
	route = routes;
	while (route < routes + count)
	{
		route->ants = ft_min(ants, route->width * (turns + 1 - route->length));
		ants -= route->ants;
		moves += route->ants * route->length;
		route++;
	}
	return (moves);
}

/* How many ants set out on the route in that turn, which counts from 1. */
int32_t	route_departures(const t_route *route, int64_t turn)
{
	const int64_t	waiting = route->ants - (turn - 1) * route->width;

	return ((int32_t)ft_max(0, ft_min(waiting, route->width)));
}
