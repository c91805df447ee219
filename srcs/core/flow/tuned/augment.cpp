/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   augment.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* Matches OUT `from` to IN `to`, and records the step. */
void	match_halves(t_search *search, int32_t from, int32_t to)
{
	t_step	*step;

	search->nodes[from].half[OUT].mate = to;
	search->nodes[to].half[IN].mate = from;
	step = (t_step *)ft_bytes_extend(search->pool, &search->steps,
			sizeof(t_step));
	step->from = from;
	step->to = to;
}

/*
** An inner half that loses its mate takes its parent instead. That one's old
** mate does the same, and so on up to the root, which had none.
*/
static void	rematch_to_root(t_search *search, int side, int32_t inner)
{
	int32_t	parent;
	int32_t	next;

	while (inner != NO_MATE)
	{
		parent = search->nodes[inner].half[!side].link;
		next = search->nodes[parent].half[side].mate;
		if (side == OUT)
			match_halves(search, parent, inner);
		else
			match_halves(search, inner, parent);
		inner = next;
	}
}

static void	reverse_steps(t_search *search, size_t first)
{
	t_step	*steps;
	t_step	held;
	size_t	end;

	steps = (t_step *)search->steps.data;
	end = search->steps.size / sizeof(t_step);
	while (first + 1 < end)
	{
		held = steps[first];
		steps[first++] = steps[--end];
		steps[end] = held;
	}
}

/*
** A path is needed only once it, or a later one, lowers the turns.
** A direct tunnel that is not narrow carries every ant in the first turn.
*/
void	record_path(t_search *search, size_t first_step)
{
	t_path	*path;
	int64_t	turns;

	path = (t_path *)ft_bytes_extend(search->pool, &search->paths,
			sizeof(t_path));
	path->length = search_path_length(search);
	path->width = 1;
	path->first = first_step;
	path->size = search->steps.size / sizeof(t_step) - first_step;
	search->paths_found++;
	search->total_length += path->length;
	turns = turns_needed(search->colony->ants, search->paths_found,
			search->total_length);
	if (path->length == 1 && !search->colony->narrow_direct)
	{
		path->width = (int32_t)search->colony->ants;
		turns = 1;
	}
	if (turns < search->turns)
	{
		search->turns = turns;
		search->paths_needed = (int32_t)search->paths_found;
	}
}

/*
** Swaps matched and unmatched arcs along the path through the meeting arc,
** which adds one unit of flow. The two roots are matched now, so their trees
** must go; every other tree is untouched and stays.
*/
void	augment(t_search *search, t_step meeting)
{
	const size_t	first_step = search->steps.size / sizeof(t_step);
	const t_half	start_side = search->nodes[meeting.from].half[OUT];
	const t_half	end_side = search->nodes[meeting.to].half[IN];

	rematch_to_root(search, OUT, start_side.mate);
	reverse_steps(search, first_step);
	match_halves(search, meeting.from, meeting.to);
	rematch_to_root(search, IN, end_side.mate);
	record_path(search, first_step);
	if (search_is_over(search))
		return ;
	dissolve_tree(search, start_side.tree);
	dissolve_tree(search, end_side.tree);
}
