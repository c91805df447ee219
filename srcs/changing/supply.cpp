/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   supply.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "unrolled.h"

static void	visit(t_unrolled *net, int32_t cell, const t_want *want)
{
	t_want	*top;

	if (cell == NO_CELL || net->schedule->marks[cell] & (MARK_DEAD | MARK_SEEN))
		return ;
	net->schedule->marks[cell] |= MARK_SEEN;
	ft_ints_push(&net->io->pool, &net->seen, cell);
	top = (t_want *)ft_bytes_extend(&net->io->pool, &net->path, sizeof(*top));
	*top = *want;
	top->draw = -1;
}

/* Depth first. On success `path` holds the draws that bring the ant. */
static bool	search(t_unrolled *net)
{
	t_want	*top;
	t_want	next;
	t_draw	draw;
	int32_t	cell;

	while (net->path.size > 0)
	{
		top = (t_want *)(net->path.data + net->path.size) - 1;
		top->draw++;
		if (!draw_pick(net, top, &draw))
		{
			net->path.size -= sizeof(t_want);
			continue ;
		}
		cell = draw_follow(net, top, draw, &next);
		if (cell == SUPPLIED)
			return (true);
		visit(net, cell, &next);
	}
	return (false);
}

/* Whether one more ant can be brought to the room in the latest turn. */
bool	supply_find(t_unrolled *net, int32_t room)
{
	unsigned char	*marks;
	t_want			want;
	bool			found;

	want.room = room;
	want.turn = (int32_t)net->schedule->turns;
	want.draw = 0;
	net->path.size = 0;
	visit(net, want.turn * net->rooms + room, &want);
	found = search(net);
	marks = net->schedule->marks;
	while (net->seen.count > 0)
	{
		net->seen.count--;
		marks[net->seen.at[net->seen.count]] &= ~MARK_SEEN;
		if (!found)
			marks[net->seen.at[net->seen.count]] |= MARK_DEAD;
	}
	return (found);
}

/* Makes the draws of the path that supply_find has just found. */
void	supply_apply(t_unrolled *net)
{
	const t_want	*want;
	t_draw			draw;

	while (net->path.size > 0)
	{
		net->path.size -= sizeof(t_want);
		want = (const t_want *)(net->path.data + net->path.size);
		draw_pick(net, want, &draw);
		draw_apply(net, want, draw);
	}
}
