/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   case.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

/* Valgrind is some fifty times slower, so it gets maps up to this size. */
#define SMALL_MAP 4096

bool	is_selected(const t_grader *grader, const char *name)
{
	const t_slice	wanted = grader->options.text[OPT_ONLY];

	return (wanted.size == 0 || ft_contains(ft_string(name), wanted.data));
}

bool	is_small(t_slice map)
{
	return (map.size <= SMALL_MAP);
}

/* The whole way of one case. Only a failure that counts is diagnosed. */
void	grade_and_report(t_grader *grader, const t_test *test)
{
	t_grade	grade;
	void	*mark;

	mark = ft_pool_mark(grader->pool);
	report_start(grader, test);
	grade_open(&grade, grader, test->map);
	grade_run(&grade, grader, test);
	if (grader->options.given[OPT_JSON])
		report_json(grader, test, &grade);
	else
		report_row(grader, test, &grade);
	ft_flush(&grader->io->out);
	totals_add(&grader->totals, test, &grade);
	keep_evidence(grader, test, &grade);
	if (grade.flaw != FLAW_NONE && (test->is_required
			|| grader->options.given[OPT_STRICT]))
	{
		grader->totals.failing++;
		if (!grader->is_diagnosed[grade.flaw])
			diagnose(grader, test, &grade);
		grader->is_diagnosed[grade.flaw] = true;
	}
	ft_pool_release(grader->pool, mark);
}
