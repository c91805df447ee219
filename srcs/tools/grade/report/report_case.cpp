/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   report_case.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

/* The rule that a required case tests, or the doubt about an optional one. */
const char	*case_ground(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	if (grader->options.given[OPT_SHEET] && grade->failed)
		return (broken_rule(grade->failed, grade->flaw, grades_mazes(grader)));
	if (grader->options.given[OPT_SHEET])
		return ("the sheet accepts this");
	if (!test->row)
		return ("a map of your own");
	if (test->is_required)
		return (test->row->rule);
	return (test->row->doubt);
}

const char	*milliseconds(t_pool *pool, int64_t microseconds)
{
	return (text_of(pool, "%l.%l", microseconds / 1000, microseconds / 100
			% 10));
}

void	report_json(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	const t_verdict	*verdict = &grade->judgement.verdict;
	t_writer		*out;

	out = &grader->io->out;
	ft_print(out, "{\"case\":%j,\"required\":%s,\"result\":\"%s\",\"turns\":",
		ft_string(test->name), ft_json_bool(test->is_required),
		result_name(grade->flaw));
	ft_put_json_number(out, verdict->score.turns, verdict->kind
		== VERDICT_LEGAL);
	ft_print(out, ",\"optimum\":");
	ft_put_json_number(out, verdict->optimum, verdict->optimum >= 0);
	ft_print(out, ",\"ms\":%s,\"reason\":%j,\"rule\":%j}\n",
		milliseconds(grader->pool, grade->run.end.microseconds),
		ft_written(&grade->reason), ft_string(case_ground(grader, test,
				grade)));
}

/* On a terminal, the name of the case shows while it runs. */
void	report_start(const t_grader *grader, const t_test *test)
{
	if (!grader->has_colour)
		return ;
	ft_put_escaped(&grader->io->out, ft_string(test->name));
	ft_print(&grader->io->out, " ...\r");
	ft_flush(&grader->io->out);
}
