/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   augment.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* Matches two halves, the one of that side first, and records the step. */
static void	match(t_search *search, int side, int32_t own, int32_t other)
{
	int32_t	ends[2];
	t_step	*step;

	search->nodes[own].half[side].mate = other;
	search->nodes[other].half[!side].mate = own;
	ends[side] = own;
	ends[!side] = other;
	step = (t_step *)ft_bytes_extend(search->pool, &search->flow->steps,
			sizeof(t_step));
	step->from = ends[OUT];
	step->to = ends[IN];
}

/* From a half that has lost its mate up to the root: each takes its parent. */
static void	rematch(t_search *search, int side, int32_t single)
{
	int32_t	parent;
	int32_t	next;

	while (single != NO_MATE)
	{
		parent = search->nodes[single].half[!side].link;
		next = search->nodes[parent].half[side].mate;
		match(search, side, parent, single);
		single = next;
	}
}

static void	reverse_steps(t_flow *flow, size_t first)
{
	t_step	*steps;
	t_step	held;
	size_t	end;

	steps = (t_step *)flow->steps.data;
	end = flow->steps.size / sizeof(t_step);
	while (first + 1 < end)
	{
		held = steps[first];
		steps[first++] = steps[--end];
		steps[end] = held;
	}
}

/* A path counts only once it, or a later one, lowers the number of turns. */
static void	record_path(t_search *search, size_t first_step)
{
	t_flow	*flow;
	t_path	*path;
	int64_t	turns;

	flow = search->flow;
	path = (t_path *)ft_bytes_extend(search->pool, &flow->paths, sizeof(*path));
	path->length = search->sides[OUT].clock + search->sides[IN].clock;
	path->first_step = first_step;
	path->end_step = flow->steps.size / sizeof(t_step);
	search->paths_found++;
	search->total_length += path->length;
	turns = (search->colony->ants + search->total_length - 1)
		/ search->paths_found;
	flow->at_once = path->length == 1 && !search->colony->narrow_direct;
	if (flow->at_once)
		turns = 1;
	if (turns < flow->turns)
	{
		flow->turns = turns;
		flow->path_count = (int32_t)search->paths_found;
	}
}

/* The sides touch, on the arc from a node of that side to one of the other. */
void	augment(t_search *search, int side, int32_t own, int32_t other)
{
	const size_t	first_step = search->flow->steps.size / sizeof(t_step);
	const int32_t	ends[2] = {own, other};
	const int32_t	from = ends[side];
	const int32_t	to = ends[!side];
	const int32_t	towards_end = search->nodes[to].half[IN].mate;

	rematch(search, OUT, search->nodes[from].half[OUT].mate);
	reverse_steps(search->flow, first_step);
	match(search, OUT, from, to);
	rematch(search, IN, towards_end);
	record_path(search, first_step);
	if (search_is_over(search))
		return ;
	tree_fell(search, search->nodes[from].half[OUT].tree);
	tree_fell(search, search->nodes[to].half[IN].tree);
}
