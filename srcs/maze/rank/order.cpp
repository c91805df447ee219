/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   order.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* Of two that fail, the one that gets further has the error worth telling. */
static bool	is_better(const t_candidate *a, const t_candidate *b)
{
	if (a->is_read != b->is_read)
		return (a->is_read);
	if (!a->is_read)
		return (a->line > b->line);
	if (a->is_by_rule != b->is_by_rule
		&& a->choice.separator == b->choice.separator
		&& a->choice.number_lines == b->choice.number_lines)
		return (a->is_by_rule);
	return (a->score > b->score);
}

/* An insertion sort, which keeps equals in the order of proposing. */
static void	sort_by_merit(t_ranking *ranking)
{
	t_candidate	*all;
	t_candidate	moved;
	int			sorted;
	int			at;

	all = ranking->candidates;
	sorted = 0;
	while (++sorted < ranking->count)
	{
		ft_copy(&moved, all + sorted, sizeof(moved));
		at = sorted;
		while (at > 0 && is_better(&moved, all + at - 1))
		{
			ft_copy(all + at, all + at - 1, sizeof(moved));
			at--;
		}
		ft_copy(all + at, &moved, sizeof(moved));
	}
}

/* Between single digits, BLANKS and WORDS come to the same. */
static bool	is_repeat(const t_candidate *earlier, const t_candidate *later)
{
	return (earlier->choice.separator == SEPARATOR_BLANKS
		&& later->choice.separator == SEPARATOR_WORDS
		&& earlier->is_read && earlier->score == later->score);
}

static void	drop_repeats(t_ranking *ranking)
{
	t_candidate	*all;
	int			kept;
	int			next;
	int			at;

	all = ranking->candidates;
	kept = 0;
	next = -1;
	while (++next < ranking->count)
	{
		at = 0;
		while (at < kept && !is_repeat(all + at, all + next))
			at++;
		if (at < kept)
			continue ;
		if (kept < next)
			ft_copy(all + kept, all + next, sizeof(*all));
		kept++;
	}
	ranking->count = kept;
}

void	sort_candidates(t_ranking *ranking)
{
	drop_repeats(ranking);
	sort_by_merit(ranking);
}
