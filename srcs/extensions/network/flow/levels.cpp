/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   levels.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "dinic.h"

/*
** Labels the node, and all that reach it along the row. Returns the place
** before those.
*/
static int32_t	label_stretch(t_dinic *dinic, int32_t room, int32_t place,
	int32_t level)
{
	const t_flow	*flow = dinic->flow;
	const int32_t	row = room * flow->row;
	t_level_mark	*labels;
	t_stretch		*stretch;

	labels = dinic->labels + row;
	stretch = (t_stretch *)ft_bytes_extend(dinic->pool, &dinic->stretches,
			sizeof(t_stretch));
	stretch->room = room;
	stretch->first = place;
	while (stretch->first > 0 && labels[stretch->first - 1].level == UNLABELLED
		&& row_arc_spare(flow, row + stretch->first - 1, FORWARD) > 0)
		stretch->first--;
	while (place + 1 < flow->row && labels[place + 1].level == UNLABELLED
		&& row_arc_spare(flow, row + place, BACKWARD) > 0)
		place++;
	stretch->last = place;
	while (place >= stretch->first)
	{
		labels[place].level = level;
		labels[place--].skip[BACKWARD] = stretch->first - 1;
	}
	return (place);
}

/*
** Labels what can come to the stretch by the link. Ants can wait, so a late
** node brings the earlier ones with it, and the latest are tried first.
*/
static void	label_senders(t_dinic *dinic, t_stretch to, const t_link *link,
	int32_t level)
{
	const t_flow		*flow = dinic->flow;
	const t_level_mark	*labels = dinic->labels
		+ (size_t)link->room * flow->row;
	const int64_t		first = ft_max(0, (int64_t)to.first + link->shift);
	int32_t				place;

	if (first >= flow->row)
		return ;
	place = (int32_t)ft_min(flow->row - 1, (int64_t)to.last + link->shift);
	place -= (place & 1) != link->side;
	while (place >= first)
	{
		if (labels[place].level != UNLABELLED)
			place = labels[place].skip[BACKWARD];
		else if (flow_link(flow, link, place - link->shift)->spare[!link->side])
			place = label_stretch(dinic, link->room, place, level);
		else
			place--;
		place -= (place & 1) != link->side;
	}
}

static void	label_next_level(t_dinic *dinic, size_t from, size_t to,
	int32_t level)
{
	const t_layout	*layout = dinic->flow->layout;
	t_stretch		stretch;
	int32_t			link;

	while (from < to)
	{
		stretch = *(t_stretch *)(dinic->stretches.data + from);
		from += sizeof(t_stretch);
		link = layout->first_link[2 * (size_t)stretch.room];
		while (link < layout->first_link[2 * stretch.room + 2])
			label_senders(dinic, stretch, layout->links + link++, level);
	}
}

/* The first `labelled` sources are known to be. */
static bool	has_all_sources(const t_dinic *dinic, size_t *labelled)
{
	const t_source	*sources = (const t_source *)dinic->sources.data;
	const size_t	count = dinic->sources.size / sizeof(t_source);

	while (*labelled < count && dinic_level(dinic, sources[*labelled].room,
			sources[*labelled].place) != UNLABELLED)
		(*labelled)++;
	return (count > 0 && *labelled == count);
}

/* Breadth-first, backwards from the sinks. */
void	label_levels(t_dinic *dinic)
{
	const t_ints	*exits = &dinic->flow->layout->exits;
	size_t			at;
	size_t			end;
	size_t			labelled;
	int32_t			level;

	labels_replace(dinic, UNLABELLED);
	at = exits->count;
	while (at-- > 0)
	{
		if (dinic->flow->admits[exits->at[at]] > 0)
			label_stretch(dinic, exits->at[at], dinic->sink, AT_EXIT);
	}
	at = 0;
	labelled = 0;
	level = AT_EXIT;
	while (at < dinic->stretches.size && !has_all_sources(dinic, &labelled))
	{
		end = dinic->stretches.size;
		label_next_level(dinic, at, end, ++level);
		at = end;
	}
}
