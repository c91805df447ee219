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

/* Tries a range of one cell's draws; true where one reaches the supply. */
static bool	try_draws(t_unrolled *net, int32_t index, int32_t number,
		int32_t end)
{
	const t_want	want = ((const t_want *)net->wants.data)[index];
	t_want			next;
	t_reach			reach;

	next.parent = index;
	while (number < end && draw_pick(net, &want, number++, &next.draw))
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
		if (try_draws(net, index, 0, INT32_MAX))
			return (true);
	}
	return (false);
}

/* Forgets the wants after the first, which on failure can never be met. */
static void	clear(t_unrolled *net, bool failed)
{
	const t_want	*seen;
	unsigned char	*marks;

	while (net->wants.size > sizeof(t_want))
	{
		net->wants.size -= sizeof(t_want);
		seen = (const t_want *)(net->wants.data + net->wants.size);
		net->shelves[net->distance[seen->room]] = 0;
		marks = net->schedule->marks + (seen->turn * net->rooms + seen->room);
		*marks ^= MARK_SEEN;
		*marks |= failed * MARK_DEAD;
	}
	net->shelved = 0;
	net->lowest_shelf = INT32_MAX;
}

/*
** Whether one more ant can be brought to the room in the latest turn. The takes
** before `*take` have failed, so the end's many ants never try them again.
*/
bool	supply_find(t_unrolled *net, int32_t room, int32_t *take)
{
	const int32_t	*first = net->schedule->graph.first + room;
	const int64_t	cell = net->schedule->turns * net->rooms + room;
	t_want			*root;

	clear(net, false);
	if (net->schedule->marks[cell] & MARK_DEAD
		|| net->distance[room] == UNREACHABLE)
		return (false);
	net->wants.size = 0;
	root = (t_want *)ft_bytes_extend(&net->io->pool, &net->wants,
			sizeof(*root));
	root->room = room;
	root->turn = (int32_t)net->schedule->turns;
	root->parent = NO_PARENT;
	net->schedule->marks[cell] |= MARK_DEAD;
	while (*take <= first[1] - first[0] && !try_draws(net, 0, *take, *take + 1)
		&& !search(net))
	{
		clear(net, true);
		++*take;
	}
	if (*take > first[1] - first[0])
		return (false);
	net->schedule->marks[cell] ^= MARK_DEAD;
	return (true);
}
