/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   echo_links.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "echo.h"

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
			return (error_set(checker->error, ERROR_INVALID, "echo: the map "
					"has no link from %q to %q", colony_name(echo, ends[at]),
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
	return (error_set(checker->error, ERROR_INVALID, "echo: the "
			"link from %q to %q is missing", colony_name(checker->colony, room),
			colony_name(checker->colony, graph->to[arc])));
}

/* Only tunnels with tags are resources. */
static bool	match_capacities(const t_checker *checker, const t_colony *echo,
	const int32_t *true_room)
{
	const int32_t	*ends;
	int32_t			link;
	t_way			true_way;

	link = echo->rooms;
	while (link < colony_resources(echo))
	{
		ends = resource_ends(echo, link);
		true_way = colony_way(checker->colony, true_room[ends[0]],
				true_room[ends[1]]);
		if (true_way.transit != tunnel_tags(echo, link)->transit[1])
			return (error_set(checker->error, ERROR_INVALID, "echo: the way "
					"from %q to %q has other tags in the map",
					colony_name(echo, ends[0]), colony_name(echo, ends[1])));
		if (resource_capacity(echo, link++) != true_way.capacity)
			return (error_set(checker->error, ERROR_INVALID, "echo: the %s "
					"from %q to %q has another capacity in the map",
					checker->nouns->tunnel, colony_name(echo, ends[0]),
					colony_name(echo, ends[1])));
	}
	return (link == colony_resources(checker->colony)
		|| error_set(checker->error, ERROR_INVALID, "echo: a tunnel is "
			"one-way, and leads both ways in the map"));
}

bool	check_echoed_links(const t_checker *checker, const t_colony *echo,
	const int32_t *true_room)
{
	char	*echoed;

	echoed = (char *)ft_alloc_zero(checker->pool,
			checker->graph.first[checker->graph.size], 1);
	return (match_links(checker, echo, true_room, echoed)
		&& lacks_no_link(checker, echoed)
		&& match_capacities(checker, echo, true_room));
}
