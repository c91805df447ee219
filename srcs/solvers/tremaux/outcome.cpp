/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   outcome.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tremaux.h"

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

/* For each room: * on the route, x where the walker gave up, else a space. */
char	*tremaux_symbols(const t_walk *walk, t_pool *pool, const t_ints *route)
{
	char	*symbols;
	size_t	at;

	symbols = (char *)ft_alloc(pool, walk->graph.size, 1);
	at = walk->graph.size;
	while (at-- > 0)
		symbols[at] = " x"[walk->tried[at] > 0];
	at = route->count;
	while (at-- > 0)
		symbols[route->at[at]] = '*';
	return (symbols);
}

void	tremaux_print_route(const t_colony *colony, const t_ints *route,
		t_writer *out)
{
	size_t	at;

	at = route->count;
	while (at-- > 0)
	{
		ft_put(out, colony_name(colony, route->at[at]));
		ft_put_char(out, " \n"[at == 0]);
	}
}

/* Where the walk met no loop, all that it gave up is dead ends. */
static int64_t	shortest(const t_walk *walk, t_pool *pool)
{
	const int32_t	ends[2] = {walk->start, walk->end};
	bool			*avoided;
	int32_t			room;

	avoided = (bool *)ft_alloc(pool, walk->graph.size, sizeof(bool));
	room = walk->graph.size;
	while (room-- > 0)
		avoided[room] = !walk->met_loop && walk->tried[room] == GIVEN_UP;
	return (graph_distance(&walk->graph, pool, ends, avoided));
}

void	tremaux_print_summary(const t_walk *walk, t_pool *pool,
		const t_ints *route, t_writer *out)
{
	if (route->count == 0)
		ft_print(out, "route=none walked=%l shortest=none\n", walk->walked);
	else
		ft_print(out, "route=%l walked=%l shortest=%l\n",
			(int64_t)route->count - 1, walk->walked,
			shortest(walk, pool));
}
