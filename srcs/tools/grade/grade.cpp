/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grade.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess/assess.h"

/* Python's input() fails at the end of the map: that solver waits for a key. */
static bool	waits_after_answer(t_grade *grade, t_grader *grader,
	const t_test *test)
{
	const t_trial	trial = {grader, test};

	if (grade->is_valid && ft_starts(last_line(grade->run.err), "EOFError")
		&& answer_is_whole(&trial, &grade->run))
		grade->run.end.ending = ENDED_AFTER_ANSWER;
	if (grade->run.end.ending != ENDED_AFTER_ANSWER)
		return (false);
	grade->run.out = without_prompt(grade->run.out);
	return (true);
}

/* The judge's verdict is only one of the things that a school asks for. */
static bool	assess_map(t_grade *grade, t_grader *grader, const t_test *test)
{
	t_reader	output;

	if (!waits_after_answer(grade, grader, test)
		&& !assess_ending(grade, grader))
		return (false);
	reader_of_output(&output, grader->pool, &grade->run);
	judge_output(grade->judge, &output);
	if (!grade->is_valid)
		return (assess_refusal(grade, grader, test->map));
	return (assess_moves(grade, grader, test->map)
		&& assess_echo(grade, grader, test) && assess_turns(grade));
}

/*
** Only an answer that passes is run under Valgrind, and one that ends by
** itself.
*/
void	grade_run(t_grade *grade, t_grader *grader, const t_test *test)
{
	bool	passes;

	run_solver(&grade->run, grader, test);
	if (grades_mazes(grader))
		passes = assess_maze(grade, grader, test);
	else
		passes = assess_map(grade, grader, test);
	if (passes && !grade->is_valid && grader->is_miscalled)
		passes = fail_with(grade, FLAW_UNEARNED, "this earns nothing: the "
				"simplest valid case gets no answer either");
	if (grader->options.given[OPT_SHEET])
		passes = !sheet_fault(grader, test, grade);
	if (passes && test->checks_leaks && grade->run.end.ending == ENDED_BY_EXIT)
		assess_leaks(grade, grader, test);
	if (grade->run.end.ending == ENDED_AFTER_ANSWER && !grades_mazes(grader))
		ft_print(&grade->reason, "; then it waited, and was ended");
	grade->failed = sheet_fault(grader, test, grade);
}
