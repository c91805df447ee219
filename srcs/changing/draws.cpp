/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draws.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "unrolled.h"

/* Puts the neighbours that are nearer to the start first, and counts them. */
void	neighbours_order(t_unrolled *net)
{
	t_graph	*graph;
	int32_t	*distance;
	int32_t	room;
	int32_t	arc;

	graph = &net->schedule->graph;
	distance = graph_distances(graph, &net->io->pool, net->colony->start);
	graph_sort(graph, &net->io->pool, distance);
	net->nearer = (int32_t *)ft_alloc(&net->io->pool, net->rooms,
			sizeof(int32_t));
	room = 0;
	while (room < net->rooms)
	{
		arc = graph->first[room];
		while (arc < graph->first[room + 1]
			&& distance[graph->to[arc]] < distance[room])
			arc++;
		net->nearer[room] = arc - graph->first[room];
		room++;
	}
	ft_free(&net->io->pool, distance);
}

/*
** The draws in the order that heads for the start: take from a nearer room,
** from the same room, from the others; then spare. False when none is left.
*/
bool	draw_pick(const t_unrolled *net, const t_want *want, t_draw *draw)
{
	const int32_t	*first = net->schedule->graph.first + want->room;
	const int32_t	choices = first[1] - first[0] + 1;
	int32_t			choice;

	draw->room = want->room;
	draw->spares = want->draw >= choices;
	choice = want->draw - draw->spares * choices;
	if (draw->spares && want->room != net->colony->start)
	{
		draw->room = net->schedule->next[want->turn * net->rooms + want->room];
		return (choice == 0 && want->room != net->colony->end
			&& draw->room != NO_ROOM);
	}
	if (choice >= choices
		|| (draw->spares && want->turn == net->schedule->turns))
		return (false);
	if (choice != net->nearer[want->room])
		draw->room = net->schedule->graph.to[first[0] + choice
			- (choice > net->nearer[want->room])];
	return (true);
}

/* The cell that wants an ant after this draw; or SUPPLIED, or NO_CELL. */
int32_t	draw_follow(const t_unrolled *net, const t_want *want, t_draw draw,
		t_want *next)
{
	int32_t	cell;

	next->room = draw.room;
	next->turn = want->turn - 1 + 2 * draw.spares;
	next->draw = 0;
	cell = next->turn * net->rooms + next->room;
	if (draw.spares && want->room == net->colony->start
		&& !schedule_fed(net->schedule, cell))
		return (NO_CELL);
	if (draw.spares)
		return (cell);
	if (draw.room == net->colony->end)
		return (NO_CELL);
	if (draw.room == net->colony->start && next->turn < net->start_walled_at)
		return (SUPPLIED);
	if (draw.room == net->colony->start || net->schedule->next[cell] == NO_ROOM)
		return (cell);
	next->room = net->schedule->next[cell];
	next->turn = want->turn;
	return (next->turn * net->rooms + next->room);
}

void	draw_apply(t_unrolled *net, const t_want *want, t_draw draw)
{
	const int32_t	layer = want->turn * net->rooms;

	if (draw.spares && want->room == net->colony->start)
		schedule_feed(net->schedule, layer + net->rooms + draw.room, -1);
	else if (draw.spares)
		net->schedule->next[layer + want->room] = NO_ROOM;
	else if (draw.room == net->colony->start)
		schedule_feed(net->schedule, layer + want->room, 1);
	else
		net->schedule->next[layer - net->rooms + draw.room] = want->room;
}
