/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shrink.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

/* A map that is written afresh may be a little longer than it was. */
#define SPARE_BYTES 4096

static t_items	range_of(int64_t first, int64_t size)
{
	t_items	range;

	range.first = first;
	range.end = first + size;
	return (range);
}

/* Tries the step on each of so many parts. A success moves the items up. */
static void	try_parts(t_shrinker *shrinker, t_reduction step, int64_t parts)
{
	const int64_t	size = (shrinker->items[step] + parts - 1) / parts;
	int64_t			first;

	if (parts / 2 >= shrinker->items[step] && parts > 2)
		return ;
	first = 0;
	while (first < shrinker->items[step] && has_time(shrinker))
	{
		if (!attempt(shrinker, step, range_of(first, size)))
			first += size;
	}
}

static void	try_fewer_ants(t_shrinker *shrinker)
{
	const int64_t	*ants = shrinker->items + STEP_DROP_ANTS;
	int64_t			fewer;

	fewer = *ants / 2;
	while (fewer > 0 && has_time(shrinker))
	{
		if (attempt(shrinker, STEP_DROP_ANTS, range_of(0, fewer)))
			fewer = ft_min(fewer, *ants / 2);
		else
			fewer /= 2;
	}
}

/*
** From halves to single items. Ants go late: a map with few has few flaws to
** show.
*/
static void	shrink_once(t_shrinker *shrinker)
{
	const int64_t	*items = shrinker->items;
	int64_t			parts;

	attempt(shrinker, STEP_DROP_UNUSED, range_of(0, 0));
	parts = 1;
	while (parts < items[STEP_DROP_LINES] && has_time(shrinker))
	{
		parts *= 2;
		try_parts(shrinker, STEP_DROP_ROOMS, parts);
		if (shrinker->is_graph)
		{
			try_parts(shrinker, STEP_CONTRACT_LINKS, parts);
			try_parts(shrinker, STEP_DROP_LINKS, parts);
		}
		else
			try_parts(shrinker, STEP_DROP_LINES, parts);
	}
	if (shrinker->is_graph)
		try_fewer_ants(shrinker);
}

/*
** The map is shrunk as a graph if it still fails when it is written afresh. If
** not, its text matters, and it loses rooms and lines as they stand. So does a
** network. Rooms are renamed last, and only if the failure stays.
*/
t_slice	shrink(t_grader *grader, const t_test *test, const t_grade *grade)
{
	t_shrinker	shrinker;
	int64_t		before;

	ft_zero(&shrinker, sizeof(shrinker));
	shrinker.grader = grader;
	shrinker.test = *test;
	shrinker.test.checks_leaks = grade->ran_valgrind;
	shrinker.original = grade;
	shrinker.deadline = clock_microseconds() + grader->shrink_time;
	ft_bytes_extend(grader->pool, &shrinker.best, test->map.size + SPARE_BYTES);
	adopt(&shrinker, test->map, &grade->judgement.map.colony);
	shrinker.is_graph = attempt(&shrinker, STEP_REWRITE, range_of(0, 0));
	before = -1;
	while (shrinker.successes > before && has_time(&shrinker))
	{
		before = shrinker.successes;
		shrink_once(&shrinker);
	}
	if (shrinker.is_graph)
		attempt(&shrinker, STEP_RENAME, range_of(0, 0));
	return (ft_slice(shrinker.best.data, shrinker.best.size));
}
