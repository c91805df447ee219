/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   push_relabel.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:37:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:37:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "push_relabel.h"

static void	label_next(t_matcher *matcher, int32_t node, int32_t label)
{
	if (node == NO_MATE || matcher->labels[node] != NO_WAY)
		return ;
	matcher->labels[node] = label;
	matcher->queue.at[matcher->queue.count++] = node;
}

/* Breadth-first, backwards from the unmatched IN halves. */
static void	measure_labels(t_matcher *matcher)
{
	const t_graph	*tight = matcher->tight + IN;
	int32_t			node;
	int32_t			arc;
	size_t			at;

	matcher->queue.count = 0;
	node = tight->size;
	while (node-- > 0)
	{
		matcher->labels[node] = NO_WAY;
		if (matcher->mates[IN][node] == NO_MATE)
			label_next(matcher, node, 0);
	}
	at = 0;
	while (at < matcher->queue.count)
	{
		node = matcher->queue.at[at++];
		arc = tight->first[node];
		while (arc < tight->first[node + 1])
			label_next(matcher, matcher->mates[OUT][tight->to[arc++]],
				matcher->labels[node] + 1);
	}
	matcher->search->arcs_scanned += tight->first[tight->size];
	matcher->pushes_left = tight->size;
}

/*
** Picks the neighbour of the lowest label. Its way on is then through this
** half's second best, so its label becomes one more than that one's, or NO_WAY.
*/
static int32_t	take_lowest(t_matcher *matcher, int32_t node)
{
	const t_graph	*tight = matcher->tight + OUT;
	int32_t			best;
	int32_t			lowest;
	int32_t			second;
	int32_t			arc;

	best = NO_MATE;
	lowest = NO_WAY;
	second = NO_WAY;
	arc = tight->first[node];
	matcher->search->arcs_scanned += tight->first[node + 1] - arc;
	while (arc < tight->first[node + 1])
	{
		second = (int32_t)ft_min(second, ft_max(lowest,
					matcher->labels[tight->to[arc]]));
		if (matcher->labels[tight->to[arc]] < lowest)
			best = tight->to[arc];
		lowest = (int32_t)ft_min(lowest, matcher->labels[tight->to[arc++]]);
	}
	if (best != NO_MATE)
		matcher->labels[best] = second + (second != NO_WAY);
	return (best);
}

/* Returns the half that loses its mate, or NO_MATE. */
static int32_t	push(t_matcher *matcher, int32_t node)
{
	int32_t	taken;
	int32_t	ousted;

	if (matcher->pushes_left-- == 0)
		measure_labels(matcher);
	taken = take_lowest(matcher, node);
	if (taken == NO_MATE)
		return (NO_MATE);
	ousted = matcher->mates[IN][taken];
	matcher->mates[IN][taken] = node;
	matcher->mates[OUT][node] = taken;
	if (ousted != NO_MATE)
		matcher->mates[OUT][ousted] = NO_MATE;
	return (ousted);
}

/* In rounds, so first in, first out. A half that is left active has no way. */
void	matcher_run(t_matcher *matcher)
{
	t_ints	*active;
	size_t	kept;
	size_t	at;

	active = &matcher->active;
	while (active->count > 0)
	{
		kept = 0;
		at = 0;
		while (at < active->count)
		{
			active->at[kept] = push(matcher, active->at[at++]);
			kept += active->at[kept] != NO_MATE;
		}
		active->count = kept;
	}
}
