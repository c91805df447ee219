/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_grade.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

/* It cannot grow: each case gives back all the memory that it took. */
#define DIAGNOSES_SIZE 262144

/* Grades every case, and then says what went wrong and sums up. */
int	command_grade(t_grader *grader)
{
	const t_options	*options = &grader->options;

	ft_message_open(&grader->diagnoses, (char *)ft_alloc(grader->pool,
			DIAGNOSES_SIZE, 1), DIAGNOSES_SIZE);
	if (options->given[OPT_MAPS])
		grade_own_maps(grader, options->text[OPT_MAPS].data);
	else
		grade_built_in_cases(grader);
	if (grader->totals.cases == 0)
	{
		ft_refuse(grader->io, "--only: no case has %q in its name",
			options->text[OPT_ONLY]);
		return (STATUS_USAGE);
	}
	if (!options->given[OPT_JSON])
	{
		ft_put(&grader->io->out, ft_written(&grader->diagnoses));
		report_summary(grader);
	}
	if (grader->totals.failing > 0)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
