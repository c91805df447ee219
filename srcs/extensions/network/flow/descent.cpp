/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   descent.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "dinic.h"

/* The link that the visit is to try next; NULL after the last. */
const t_link	*visit_link(const t_dinic *dinic, const t_visit *visit)
{
	const t_layout	*layout = dinic->flow->layout;
	const int32_t	*first = layout->first_link + 2 * (size_t)visit->room
		+ !(visit->at & 1);
	const int32_t	tried = dinic->labels[visit->at].link;

	if (tried == EXHAUSTED || first[0] + tried == first[1])
		return (NULL);
	return (layout->links + first[0] + tried);
}

static void	enter_room(t_dinic *dinic, int32_t room, int32_t place,
	uint32_t ants)
{
	t_visit	*visit;

	visit = (t_visit *)ft_bytes_extend(dinic->pool, &dinic->path,
			sizeof(t_visit));
	visit->room = room;
	visit->entry = room * dinic->flow->row + place;
	visit->at = visit->entry;
	visit->side = BACKWARD;
	visit->to_entry = ants;
	visit->to_link = ants;
}

/* Takes the first link that leads a level down, and has room for more. */
static bool	descend(t_dinic *dinic, const t_visit *visit)
{
	const t_flow	*flow = dinic->flow;
	const int32_t	place = visit->at - visit->room * flow->row;
	const t_link	*link = visit_link(dinic, visit);
	uint32_t		spare;

	while (link)
	{
		spare = 0;
		if (link->shift >= -place && link->shift < flow->row - place)
			spare = flow_link(flow, link, place)->spare[link->side];
		if (spare > 0 && dinic_level(dinic, link->room, place + link->shift)
			== dinic->labels[visit->at].level - 1)
		{
			enter_room(dinic, link->room, place + link->shift,
				(uint32_t)ft_min(spare, visit->to_link));
			return (true);
		}
		dinic->labels[visit->at].link++;
		link = visit_link(dinic, visit);
	}
	return (false);
}

/* Goes along the row to a node with links left: first back, and then on. */
static bool	walk_row(t_dinic *dinic, t_visit *visit)
{
	const int32_t	level = dinic->labels[visit->at].level;
	int32_t			next;

	if (dinic->labels[visit->at].link != EXHAUSTED)
		exhaust_node(dinic, visit->at);
	while (visit->side >= FORWARD)
	{
		next = next_open_node(dinic, visit->room, visit->at, visit->side);
		if (next >= 0 && dinic->labels[next].level == level)
		{
			visit->to_link = (uint32_t)ft_min(visit->to_link,
					row_spare(dinic->flow, visit->at, next));
			visit->at = next;
			if (visit->to_link > 0)
				return (true);
		}
		visit->side--;
		visit->at = visit->entry;
		visit->to_link = visit->to_entry;
	}
	return (false);
}

/* Depth-first. What leads nowhere stays marked for the rest of the phase. */
bool	find_descent(t_dinic *dinic, const t_source *source)
{
	t_visit	*visit;
	bool	goes_on;

	dinic->path.size = 0;
	enter_room(dinic, source->room, source->place, *source->ants);
	while (true)
	{
		visit = (t_visit *)(dinic->path.data + dinic->path.size) - 1;
		if (dinic->labels[visit->entry].level != AT_EXIT)
			goes_on = descend(dinic, visit) || walk_row(dinic, visit);
		else if (dinic->flow->admits[visit->room] > 0)
			return (true);
		else
			goes_on = false;
		if (goes_on)
			continue ;
		dinic->path.size -= sizeof(t_visit);
		if (dinic->path.size == 0)
			return (false);
		dinic->labels[visit[-1].at].link++;
	}
}
