/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report/report.h"

/* It cannot grow: each case gives back all the memory that it took. */
#define DIAGNOSES_SIZE 262144

/* The sheet stops at a solver that is called wrongly. */
static void	grade_cases(t_grader *grader)
{
	const bool	*given = grader->options.given;
	char		**paths;

	paths = NULL;
	if (given[OPT_MAPS])
	{
		paths = folder_files(grader->pool, grader->options.text[OPT_MAPS].data);
		require_keep_apart(grader, paths);
	}
	try_first_case(grader);
	if (given[OPT_SHEET] && grader->is_miscalled)
		grader->totals.failing++;
	else if (paths)
		grade_own_maps(grader, paths);
	else if (given[OPT_SHEET])
		grade_sheet(grader);
	else
		grade_built_in_cases(grader);
}

/* Grades every case, and then says what went wrong and sums up. */
int	command_grade(t_grader *grader)
{
	const t_options	*options = &grader->options;

	ft_message_open(&grader->diagnoses, (char *)ft_alloc(grader->pool,
			DIAGNOSES_SIZE, 1), DIAGNOSES_SIZE);
	grade_cases(grader);
	if (grader->totals.cases + grader->totals.failing == 0)
	{
		ft_refuse(grader->io, "--only: no case has %q in its name",
			options->text[OPT_ONLY]);
		return (STATUS_USAGE);
	}
	ft_put(&grader->io->out, ft_written(&grader->diagnoses));
	if (options->given[OPT_SHEET] && options->given[OPT_JSON])
		report_sheet_json(grader);
	else if (options->given[OPT_SHEET])
		report_sheet(grader);
	else if (!options->given[OPT_JSON])
		report_summary(grader);
	if (grader->totals.failing > 0)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}

/* Prints a small map on which the solver fails as it does on the given one. */
int	command_shrink(t_grader *grader)
{
	t_test	test;
	t_grade	grade;

	own_test_open(&test, grader, grader->options.text[OPT_SHRINK].data);
	grade_open(&grade, grader, test.map);
	grade_run(&grade, grader, &test);
	if (grade.flaw == FLAW_NONE)
	{
		ft_refuse(grader->io, "nothing to shrink: the solver is ok on %q",
			ft_string(test.name));
		return (STATUS_REFUSED);
	}
	ft_report("shrinking a map whose result is %s: %v", result_name(grade.flaw),
		ft_written(&grade.reason));
	ft_put(&grader->io->out, shrink(grader, &test, &grade));
	return (STATUS_DONE);
}
