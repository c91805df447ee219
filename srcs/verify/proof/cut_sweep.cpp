/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cut_sweep.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/* The resource, and one end of the span; ALL_TURNS becomes 0. */
static int64_t	*sorted_ends(t_pool *pool, const t_bytes *listed, bool lasts)
{
	const t_toll_span	*spans = (const t_toll_span *)listed->data;
	const size_t		count = listed->size / sizeof(t_toll_span);
	int64_t				*ends;
	size_t				at;

	ends = (int64_t *)ft_alloc(pool, count, sizeof(int64_t));
	at = count;
	while (at-- > 0)
	{
		ends[at] = spans[at].first;
		if (lasts)
			ends[at] = spans[at].last;
		ends[at] = (int64_t)spans[at].resource << 32 | ft_max(0, ends[at]);
	}
	ft_sort(ends, count);
	return (ends);
}

/*
** A toll that is listed twice counts once. With the firsts and the lasts each
** in order, the union has a gap wherever a first is past the last before it.
*/
static void	merge_spans(t_cut_sweep *sweep, t_pool *pool, const t_bytes *listed)
{
	const size_t	count = listed->size / sizeof(t_toll_span);
	const int64_t	*firsts = sorted_ends(pool, listed, false);
	const int64_t	*lasts = sorted_ends(pool, listed, true);
	t_toll_span		*span;
	size_t			at;

	sweep->spans = (t_toll_span *)ft_alloc(pool, count + 1, sizeof(*span));
	sweep->span_count = 0;
	at = 0;
	while (at < count)
	{
		span = sweep->spans + sweep->span_count++;
		span->resource = (int32_t)(firsts[at] >> 32);
		span->first = (int32_t)(firsts[at++] & INT32_MAX);
		while (at < count && firsts[at] <= lasts[at - 1])
			at++;
		span->last = (int32_t)(lasts[at - 1] & INT32_MAX);
	}
	sweep->spans[sweep->span_count].resource = NO_ROOM;
}

void	cut_sweep_open(t_cut_sweep *sweep, const t_checker *checker,
	const t_bytes *spans, int64_t turns)
{
	sweep->colony = checker->colony;
	sweep->turns = turns;
	merge_spans(sweep, checker->pool, spans);
	sweep->next_span = (int32_t *)ft_alloc_zero(checker->pool,
			colony_resources(checker->colony), sizeof(int32_t));
	sweep->reached = (bool *)ft_alloc_zero(checker->pool, turns + 1,
			checker->colony->rooms);
}
