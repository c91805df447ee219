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

/* Each ant begins elsewhere among the start's tunnels, clear of the last. */
#define STRIDE 1000003

/*
** The cell's draws by number: take from each neighbour, take from the same
** room, then spare. False when none is left.
*/
bool	draw_pick(const t_unrolled *net, const t_want *want, int32_t number,
		t_draw *draw)
{
	const int32_t	*first = net->schedule->graph.first + want->room;
	const int32_t	tunnels = first[1] - first[0];

	draw->room = want->room;
	draw->spares = number > tunnels;
	if (draw->spares)
		number -= tunnels + 1;
	if (draw->spares && want->room != net->colony->start)
	{
		draw->room = net->schedule->next[want->turn * net->rooms + want->room];
		return (number == 0 && want->room != net->colony->end
			&& draw->room != NO_ROOM);
	}
	if (number < tunnels && want->room == net->colony->start)
		number = (int32_t)((number + net->ants_out * STRIDE) % tunnels);
	if (number < tunnels)
		draw->room = net->schedule->graph.to[first[0] + number];
	return (!draw->spares
		|| (number <= tunnels && want->turn < net->schedule->turns));
}

/* Fills in the cell that wants an ant once `next` has made its draw. */
t_reach	draw_follow(const t_unrolled *net, const t_want *want, t_want *next)
{
	const t_draw	draw = next->draw;
	int32_t			cell;

	next->room = draw.room;
	next->turn = want->turn - 1 + 2 * draw.spares;
	cell = next->turn * net->rooms + next->room;
	if (draw.spares && want->room == net->colony->start
		&& !schedule_fed(net->schedule, cell))
		return (REACH_NOTHING);
	if (draw.spares)
		return (REACH_CELL);
	if (draw.room == net->colony->end)
		return (REACH_NOTHING);
	if (draw.room == net->colony->start && next->turn < net->start_walled_at)
		return (REACH_SUPPLY);
	if (draw.room != net->colony->start && net->schedule->next[cell] != NO_ROOM)
	{
		next->room = net->schedule->next[cell];
		next->turn = want->turn;
	}
	return (REACH_CELL);
}

static void	draw_apply(t_unrolled *net, const t_want *want, t_draw draw)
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

/* Makes the draws of the path that supply_find has just found. */
void	draws_apply(t_unrolled *net)
{
	const t_want	*wants = (const t_want *)net->wants.data;
	const t_want	*want;

	want = &net->found;
	while (want->parent != NO_PARENT)
	{
		draw_apply(net, wants + want->parent, want->draw);
		want = wants + want->parent;
	}
}
