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
	t_test	reseeded;
	t_run	again;

	run_solver(&again, grader, test);
	if (!ft_equal(again.out, grade->run.out))
		return (fail_with(grade, FLAW_FOUL, "two runs with one seed give two "
				"mazes (--seed-key names the program's key)"));
	test_open(&reseeded, grader, test->row, option_or(&grader->options,
			OPT_SEED, 1) ^ 2);
	if (ft_equal(reseeded.map, test->map))
		return (true);
	run_solver(&again, grader, &reseeded);
	return (!ft_equal(again.out, grade->run.out) || fail_with(grade, FLAW_FOUL,
			"two seeds give one maze, so it is not random"));
}

static bool	assess_file(t_grade *grade, t_grader *grader, const t_test *test)
{
	const t_audit	*audit = &grade->audit;

	ft_reader_open_text(&grader->io->in, grader->pool, grade->run.out);
	if (!audit_input(&grade->audit, grader->io, &grade->config))
		return (fail_with(grade, FLAW_FOUL, "%v", ft_written(&audit->fault)));
	ft_print(&grade->reason, "path=%l loops=%l", audit->path, audit->loops);
	if (!grade->config.is_perfect)
		ft_print(&grade->reason, ", and %n that count", audit->avoidable,
			"dead end");
	return (!is_case(test, SAME_SEED_CASE) || assess_seed(grade, grader, test));
}

/*
** A program that has written its file is judged by that. It has neither a
** terminal nor a window here, so a crash after that is only remarked on.
*/
bool	assess_maze(t_grade *grade, t_grader *grader, const t_test *test)
{
	const t_slice	message = solver_message(&grade->run, grader,
			ft_string(""));
	const bool		ended_well = assess_ending(grade, grader);
	const char		*ending = text_of(grader->pool, "%v",
			ft_written(&grade->reason));

	if (grade->run.out.size == 0 && !ended_well)
		return (false);
	grade->crashed_later = grade->flaw == FLAW_CRASH;
	grade->flaw = FLAW_NONE;
	grade->reason.size = 0;
	if (!grade->is_valid)
		return (assess_bad_config(grade, message));
	if (grade->run.out.size == 0)
		return (fail_with(grade, FLAW_REFUSES_VALID, "no maze in OUTPUT_FILE; "
				"exit status %d, and the last line printed is %q",
				grade->run.end.number, message));
	assess_file(grade, grader, test);
	if (grade->crashed_later)
		ft_print(&grade->reason, "; then it crashed: %s", ending);
	return (grade->flaw == FLAW_NONE);
}
