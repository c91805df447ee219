/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

static bool	assess_bad_config(t_grade *grade, t_slice message)
{
	if (grade->run.out.size > 0)
		return (fail_with(grade, FLAW_ACCEPTS_INVALID, "a maze for a bad "
				"configuration: %v", error_text(&grade->config.error)));
	if (message.size == 0)
		return (fail_with(grade, FLAW_MESSAGE,
				"no message for a bad configuration, on either stream"));
	ft_print(&grade->reason, "refused, rightly: %q", message);
	return (true);
}

static bool	assess_seed(t_grade *grade, t_grader *grader, const t_test *test)
{
	t_run	again;

	run_solver(&again, grader, test);
	return (ft_equal(again.out, grade->run.out)
		|| fail_with(grade, FLAW_FOUL, "two runs with one seed give two mazes "
			"(--seed-key names the program's key)"));
}

/* A program that has written its file is judged by that, however it ended. */
bool	assess_maze(t_grade *grade, t_grader *grader, const t_test *test)
{
	const t_slice	message = solver_message(&grade->run, grader->pool,
			ft_string(""));
	const t_audit	*audit = &grade->audit;

	if (grade->run.out.size == 0 && !assess_ending(grade, grader))
		return (false);
	if (!grade->is_valid)
		return (assess_bad_config(grade, message));
	if (grade->run.out.size == 0)
		return (fail_with(grade, FLAW_REFUSES_VALID, "no maze in OUTPUT_FILE; "
				"exit status %d, and the last line printed is %q",
				grade->run.end.number, message));
	ft_reader_open_text(&grader->io->in, grader->pool, grade->run.out);
	if (!audit_input(&grade->audit, grader->io, &grade->config))
		return (fail_with(grade, FLAW_FOUL, "%v", ft_written(&audit->fault)));
	ft_print(&grade->reason, "path=%l loops=%l dead-ends=%l", audit->path,
		audit->loops, audit->avoidable);
	return (!is_case(test, SAME_SEED_CASE) || assess_seed(grade, grader, test));
}
