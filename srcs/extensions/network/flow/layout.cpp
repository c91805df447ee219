/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   layout.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/graph.h"
#include "layout.h"

static void	add_passages(t_layout *layout, const t_graph *graph, int32_t room)
{
	t_passage	*passage;
	int32_t		arc;

	arc = graph->first[room];
	while (arc < graph->first[room + 1])
	{
		passage = layout->passages + layout->passage_count;
		passage->from = room;
		passage->to = graph->to[arc++];
		passage->way = colony_way(layout->colony, room, passage->to);
		layout->passage_count += passage->way.transit != CLOSED;
	}
}

void	layout_open(t_layout *layout, t_pool *pool, const t_colony *colony)
{
	t_graph	graph;
	t_site	*site;

	ft_zero(layout, sizeof(*layout));
	layout->pool = pool;
	layout->colony = colony;
	layout->has_walls = colony_changes(colony);
	graph_of_colony(&graph, pool, colony);
	layout->sites = (t_site *)ft_alloc(pool, colony->rooms, sizeof(t_site));
	layout->passages = (t_passage *)ft_alloc(pool, graph.first[graph.size],
			sizeof(t_passage));
	while (layout->rooms < colony->rooms)
	{
		site = layout->sites + layout->rooms;
		site->capacity = resource_capacity(colony, layout->rooms);
		site->ants = colony_ants_in(colony, layout->rooms);
		site->is_exit = colony_is_exit(colony, layout->rooms);
		if (site->is_exit)
			ft_ints_push(pool, &layout->exits, layout->rooms);
		else
			add_passages(layout, &graph, layout->rooms);
		layout->rooms++;
	}
	graph_free(&graph, pool);
	layout_link(layout);
}

int32_t	layout_most_turns(const t_layout *layout)
{
	return ((int32_t)(NETWORK_LIMIT / (layout->rooms
			+ (int64_t)layout->passage_count)));
}

bool	refuse_too_long(const t_layout *layout, t_error *error)
{
	return (error_set(error, ERROR_PAST_LIMIT, "%d rooms and %d one-way "
			"tunnels need more than %d turns, which passes the limit of %d for "
			"their sum x turns; a longer turn or a coarser map may fit",
			layout->rooms, layout->passage_count, layout_most_turns(layout),
			NETWORK_LIMIT));
}
