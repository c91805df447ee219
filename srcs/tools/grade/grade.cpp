/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grade.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess/assess.h"

void	grade_open(t_grade *grade, t_grader *grader, t_slice map)
{
	t_reader	reader;

	ft_zero(grade, sizeof(*grade));
	ft_writer_open(&grade->reason, grader->pool, FT_KEEP);
	grade->judge = judge_new(&grade->judgement, grader->pool,
			judge_settings_of(&grader->options));
	ft_reader_open_text(&reader, grader->pool, map);
	judge_true_map(grade->judge, &reader);
}

/* A sanitizer reserves terabytes that it never uses, so the limit is lifted. */
static void	run_solver(t_run *run, t_grader *grader, t_slice map)
{
	run_on_map(run, grader->pool, grader->solver, map);
	if (grader->solver.limits.memory_bytes > 0
		&& ft_contains(run->err, "ReserveShadowMemoryRange failed"))
	{
		grader->solver.limits.memory_bytes = 0;
		run_on_map(run, grader->pool, grader->solver, map);
	}
}

/* The judge's verdict is only one of the things that a school asks for. */
void	grade_run(t_grade *grade, t_grader *grader, const t_test *test)
{
	t_reader	output;
	bool		is_right;

	run_solver(&grade->run, grader, test->map);
	if (!assess_ending(grade, grader))
		return ;
	reader_of_output(&output, grader->pool, &grade->run);
	judge_output(grade->judge, &output);
	if (grade->judgement.verdict.solvable)
		is_right = assess_moves(grade, grader, test->map)
			&& assess_echo(grade, grader, test) && assess_turns(grade);
	else
		is_right = assess_refusal(grade, grader, test->map);
	if (is_right && test->checks_leaks)
		assess_leaks(grade, grader, test->map);
}
