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

#include "report/report.h"

static bool	decides_status(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	if (grader->options.given[OPT_SHEET])
		return (grade->failed != NULL);
	return (grade->flaw != FLAW_NONE
		&& (test->is_required || grader->options.given[OPT_STRICT]));
}

/* Only a failure that counts is diagnosed, and only the first of its kind. */
static void	record(t_grader *grader, const t_test *test, const t_grade *grade)
{
	char	*map_path;

	totals_add(&grader->totals, test, grade);
	sheet_add(grader, test, grade);
	map_path = keep_evidence(grader, test, grade);
	if (!decides_status(grader, test, grade))
		return ;
	grader->totals.failing++;
	if (map_path && grade->flaw != FLAW_UNEARNED
		&& !grader->is_diagnosed[grade->flaw])
		diagnose(grader, test, grade, map_path);
	grader->is_diagnosed[grade->flaw] = true;
}

/* The whole way of one case. */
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
	record(grader, test, &grade);
	ft_pool_release(grader->pool, mark);
}
