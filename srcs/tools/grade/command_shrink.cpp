/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_shrink.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

/* Prints a small map on which the solver fails as it does on the given one. */
int	command_shrink(t_grader *grader)
{
	t_test	test;
	t_grade	grade;

	ft_zero(&test, sizeof(test));
	test.name = grader->options.text[OPT_SHRINK].data;
	test.map = file_read(grader->pool, test.name);
	test.checks_leaks = grader->options.given[OPT_LEAKS];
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
