/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shrink_attempt.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

/* To show a timeout again takes the whole time limit. */
bool	has_time(const t_shrinker *shrinker)
{
	int64_t	needed;

	needed = 0;
	if (shrinker->original->flaw == FLAW_TIMEOUT)
		needed = shrinker->grader->solver.limits.microseconds;
	return (clock_microseconds() + needed < shrinker->deadline);
}

void	adopt(t_shrinker *shrinker, t_slice map, const t_colony *colony)
{
	ft_copy(shrinker->best.data, map.data, map.size);
	shrinker->best.size = map.size;
	shrinker->items[STEP_DROP_ROOMS] = colony->rooms;
	shrinker->items[STEP_CONTRACT_LINKS] = (int64_t)colony->tunnels.count / 2;
	shrinker->items[STEP_DROP_LINKS] = (int64_t)colony->tunnels.count / 2;
	shrinker->items[STEP_DROP_ANTS] = colony->ants;
	shrinker->items[STEP_DROP_LINES] = 0;
	while (map.size > 0)
	{
		ft_next_line(&map);
		shrinker->items[STEP_DROP_LINES]++;
	}
	shrinker->successes++;
}

/* No run goes on for long past the deadline. */
static bool	fails_alike(t_shrinker *shrinker, t_grade *grade)
{
	const t_grade	*original = shrinker->original;
	int64_t			*limit;
	int64_t			usual;

	limit = &shrinker->grader->solver.limits.microseconds;
	usual = *limit;
	if (original->flaw != FLAW_TIMEOUT)
		*limit = ft_min(usual, ft_max(MICROSECONDS, shrinker->deadline
					- clock_microseconds()));
	grade_run(grade, shrinker->grader, &shrinker->test);
	*limit = usual;
	return (grade->flaw == original->flaw && (grade->flaw != FLAW_CRASH
			|| grade->run.end.number == original->run.end.number));
}

bool	attempt(t_shrinker *shrinker, t_reduction step, t_items range)
{
	const t_slice	best = ft_slice(shrinker->best.data, shrinker->best.size);
	t_grade			grade;
	t_slice			map;
	void			*mark;
	bool			fails;

	if (!has_time(shrinker))
		return (false);
	mark = ft_pool_mark(shrinker->grader->pool);
	map = step_apply(shrinker, step, range);
	shrinker->test.map = map;
	fails = map.size > 0 && map.size <= shrinker->best.capacity
		&& (step == STEP_REWRITE || !ft_equal(map, best));
	if (fails)
		grade_open(&grade, shrinker->grader, map);
	fails = fails && is_same_kind_of_map(&grade.judgement,
			&shrinker->original->judgement) && fails_alike(shrinker, &grade);
	if (fails)
		adopt(shrinker, map, &grade.judgement.map.colony);
	ft_pool_release(shrinker->grader->pool, mark);
	return (fails);
}
