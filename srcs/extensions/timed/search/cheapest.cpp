/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

/* Expands the nodes of this level, until the supply proves to be one. */
static bool	finish_level(t_cheapest *search)
{
	const t_label	*supply = search->labels + search->supply;

	while (supply->distance > search->level && search->stack.count > 0)
		relax_node(search, search->stack.at[--search->stack.count]);
	return (supply->distance == search->level);
}

/*
** Goes on with the roots that have not been tried. Labels are kept from one
** path to the next, so a pass looks at each node once, and its paths are
** disjoint.
*/
static bool	follow_tight_arcs(t_cheapest *search)
{
	int32_t	root;

	while (search->next_root < search->roots.count)
	{
		search->current = NO_NODE;
		root = search->roots.at[search->next_root++];
		search->offer = search->root_potential;
		if (search->net->finishes.count > 0)
			search->offer = search->labels[root].potential;
		relax_sender(search, vertex_of_node(search, root), 0);
		if (finish_level(search))
			return (true);
	}
	return (false);
}

/* Moves the nearest of the frontier to the stack; false if there is none. */
static bool	next_level(t_cheapest *search)
{
	t_ints	*frontier;
	int32_t	nearest;
	int32_t	distance;
	size_t	at;

	frontier = &search->frontier;
	nearest = search->labels[search->supply].distance;
	at = frontier->count;
	while (at-- > 0)
	{
		distance = search->labels[frontier->at[at]].distance;
		if (distance <= search->level)
			frontier->at[at] = frontier->at[--frontier->count];
		else if (distance < nearest)
			nearest = distance;
	}
	search->level = nearest;
	at = frontier->count;
	while (at-- > 0)
	{
		if (search->labels[frontier->at[at]].distance == nearest)
			search->stack.at[search->stack.count++] = frontier->at[at];
	}
	return (nearest != UNREACHABLE);
}

/* Lowers the potentials to make the last path tight, and starts anew. */
static void	clear_labels(t_cheapest *search)
{
	t_label	*label;

	while (search->labelled.count > 0)
	{
		label = search->labels + search->labelled.at[--search->labelled.count];
		if (label->distance < search->level)
			label->potential += label->distance - search->level;
		label->distance = UNREACHABLE;
	}
	search->labels[search->supply].distance = UNREACHABLE;
	search->frontier.count = 0;
	search->next_root = 0;
	search->level = 0;
	search->is_stale = false;
}

bool	cheapest_find(t_cheapest *search)
{
	if (follow_tight_arcs(search))
		return (true);
	if (search->is_stale)
	{
		clear_labels(search);
		if (follow_tight_arcs(search))
			return (true);
	}
	while (next_level(search))
	{
		if (finish_level(search))
		{
			search->root_potential -= search->level;
			return (true);
		}
	}
	return (false);
}
