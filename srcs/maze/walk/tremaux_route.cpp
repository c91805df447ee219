/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tremaux_route.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "maze/tremaux.h"

t_ints	tremaux_route(const t_walk *walk, t_pool *pool)
{
	t_ints	route;
	int32_t	room;

	ft_zero(&route, sizeof(route));
	room = walk->end;
	while (walk->room == walk->end && room != NO_ROOM)
	{
		ft_ints_push(pool, &route, room);
		room = tremaux_way_in(walk, room);
	}
	return (route);
}
