/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   supply.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:45:39 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:45:39 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "unrolled.h"

/* Puts the cell on the shelf for its room's distance from the start. */
static void	shelve(t_unrolled *net, const t_want *want)
{
	const int32_t	cell = want->turn * net->rooms + want->room;
	const int32_t	shelf = net->distance[want->room];
	t_want			*entry;

	if (net->schedule->marks[cell] & (MARK_DEAD | MARK_SEEN))
		return ;
	net->schedule->marks[cell] |= MARK_SEEN;
	entry = (t_want *)ft_bytes_extend(&net->io->pool, &net->wants,
			sizeof(*entry));
	*entry = *want;
	entry->below = net->shelves[shelf];
	net->shelves[shelf] = (int32_t)(net->wants.size / sizeof(*entry));
	net->lowest_shelf = (int32_t)ft_min(net->lowest_shelf, shelf);
	net->shelved++;
}

/* Tries each draw of one cell; true where one reaches the start's supply. */
static bool	try_draws(t_unrolled *net, int32_t index)
{
	const t_want	want = ((const t_want *)net->wants.data)[index];
	t_want			next;
	t_reach			reach;
	int32_t			number;

	next.parent = index;
	number = 0;
	while (draw_pick(net, &want, number++, &next.draw))
	{
		reach = draw_follow(net, &want, &next);
		if (reach == REACH_CELL)
			shelve(net, &next);
		if (reach == REACH_SUPPLY)
		{
			net->found = next;
			return (true);
		}
	}
	return (false);
}

/* Best first: always on from the cell whose room is nearest to the start. */
static bool	search(t_unrolled *net)
{
	int32_t	index;

	while (net->shelved > 0)
	{
		while (!net->shelves[net->lowest_shelf])
			net->lowest_shelf++;
		index = net->shelves[net->lowest_shelf] - 1;
		net->shelves[net->lowest_shelf]
			= ((const t_want *)net->wants.data)[index].below;
		net->shelved--;
		if (try_draws(net, index))
			return (true);
	}
	return (false);
}

/* Whether one more ant can be brought to the room in the latest turn. */
bool	supply_find(t_unrolled *net, int32_t room)
{
	const t_want	*seen;
	t_want			want;
	bool			found;

	ft_zero(&want, sizeof(want));
	want.room = room;
	want.turn = (int32_t)net->schedule->turns;
	want.parent = NO_PARENT;
	net->wants.size = 0;
	net->shelved = 0;
	net->lowest_shelf = net->distance[room];
	if (net->distance[room] != UNREACHABLE)
		shelve(net, &want);
	found = search(net);
	seen = (const t_want *)net->wants.data;
	while (seen < (const t_want *)(net->wants.data + net->wants.size))
	{
		net->shelves[net->distance[seen->room]] = 0;
		net->schedule->marks[seen->turn * net->rooms + seen->room] ^= MARK_SEEN
			| !found * MARK_DEAD;
		seen++;
	}
	return (found);
}

/* Makes the draws of the path that supply_find has just found. */
void	supply_apply(t_unrolled *net)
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
