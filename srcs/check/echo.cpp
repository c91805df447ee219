/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   echo.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "check.h"

/* Finds each echoed room among the true ones; the order is free. */
static bool	match_rooms(const t_checker *checker, const t_colony *echo,
		int32_t *true_room)
{
	const t_colony	*colony = checker->colony;
	t_slice			name;
	int32_t			room;
	int32_t			found;

	room = 0;
	while (room < echo->rooms)
	{
		name = colony_name(echo, room);
		found = names_find(colony->names, name);
		if (found == NO_ROOM)
			return (ft_fail(checker->reason, "echo: the map has no room %q",
					name));
		if (colony_place(echo, room).x != colony_place(colony, found).x
			|| colony_place(echo, room).y != colony_place(colony, found).y)
			return (ft_fail(checker->reason,
					"echo: %q has other coordinates in the map", name));
		if (!ft_equal(colony_cycle(echo, room), colony_cycle(colony, found)))
			return (ft_fail(checker->reason,
					"echo: %q has another ##cycle in the map", name));
		true_room[room++] = found;
	}
	return (true);
}

static bool	lacks_no_room(const t_checker *checker, const t_colony *echo)
{
	const t_colony	*colony = checker->colony;
	int32_t			room;

	room = 0;
	while (room < colony->rooms)
	{
		if (names_find(echo->names, colony_name(colony, room)) == NO_ROOM)
			return (ft_fail(checker->reason, "echo: the room %q is missing",
					colony_name(colony, room)));
		room++;
	}
	return (true);
}

/* Ticks off each echoed link on the true graph's arcs, both ways. */
static bool	match_links(const t_checker *checker, const t_colony *echo,
		const int32_t *true_room, char *echoed)
{
	const int32_t	*ends = echo->tunnels.at;
	int32_t			arc;
	size_t			at;

	at = 0;
	while (at < echo->tunnels.count)
	{
		arc = graph_arc(&checker->graph, true_room[ends[at]],
				true_room[ends[at ^ 1]]);
		if (arc == NO_ARC)
			return (ft_fail(checker->reason,
					"echo: the map has no link from %q to %q",
					colony_name(echo, ends[at]),
					colony_name(echo, ends[at ^ 1])));
		echoed[arc] = true;
		at++;
	}
	return (true);
}

static bool	lacks_no_link(const t_checker *checker, const char *echoed)
{
	const t_graph	*graph = &checker->graph;
	const size_t	arcs = graph->first[graph->size];
	const size_t	arc = ft_find(ft_slice(echoed, arcs), false);
	int32_t			room;

	if (arc == arcs)
		return (true);
	room = 0;
	while ((size_t)graph->first[room + 1] <= arc)
		room++;
	return (ft_fail(checker->reason, "echo: the link from %q to %q is missing",
			colony_name(checker->colony, room),
			colony_name(checker->colony, graph->to[arc])));
}

bool	check_echo(const t_checker *checker, const t_colony *echo)
{
	const t_colony	*colony = checker->colony;
	int32_t			*true_room;
	char			*echoed;

	if (echo->ants != colony->ants)
		return (ft_fail(checker->reason, "echo: %l ants, where the map has %l",
				echo->ants, colony->ants));
	true_room = (int32_t *)ft_alloc(checker->pool, echo->rooms,
			sizeof(int32_t));
	if (!match_rooms(checker, echo, true_room) || !lacks_no_room(checker, echo))
		return (false);
	if (true_room[echo->start] != colony->start
		|| true_room[echo->end] != colony->end)
		return (ft_fail(checker->reason, "echo: the map goes from %q to %q",
				colony_name(colony, colony->start),
				colony_name(colony, colony->end)));
	echoed = (char *)ft_alloc_zero(checker->pool,
			checker->graph.first[checker->graph.size], 1);
	return (match_links(checker, echo, true_room, echoed)
		&& lacks_no_link(checker, echoed));
}
