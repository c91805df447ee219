/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   labels.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "dinic.h"

int32_t	dinic_level(const t_dinic *dinic, int32_t room, int32_t place)
{
	return (dinic->labels[room * dinic->flow->row + place].level);
}

void	labels_replace(t_dinic *dinic, int32_t level)
{
	const t_stretch	*stretch;
	t_level_mark	*row;
	int32_t			place;

	while (dinic->stretches.size > 0)
	{
		dinic->stretches.size -= sizeof(t_stretch);
		stretch = (t_stretch *)(dinic->stretches.data + dinic->stretches.size);
		row = dinic->labels + (size_t)stretch->room * dinic->flow->row;
		place = stretch->first;
		while (place <= stretch->last)
		{
			row[place].level = level;
			row[place++].link = 0;
		}
	}
}

void	exhaust_node(t_dinic *dinic, int32_t node)
{
	dinic->labels[node].link = EXHAUSTED;
	dinic->labels[node].skip[FORWARD] = node + 1;
	dinic->labels[node].skip[BACKWARD] = node - 1;
}

/* A union-find's find, with path compression. -1 past the end of the row. */
int32_t	next_open_node(t_dinic *dinic, int32_t room, int32_t node, int side)
{
	const int32_t	first = room * dinic->flow->row;
	const int32_t	end = first + dinic->flow->row;
	int32_t			found;
	int32_t			next;

	found = node;
	while (found >= first && found < end
		&& dinic->labels[found].link == EXHAUSTED)
		found = dinic->labels[found].skip[side];
	while (node != found)
	{
		next = dinic->labels[node].skip[side];
		dinic->labels[node].skip[side] = found;
		node = next;
	}
	if (found < first || found >= end)
		return (-1);
	return (found);
}
