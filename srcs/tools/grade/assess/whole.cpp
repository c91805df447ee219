/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   whole.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* The rows, and after them the entry, the exit and the path. */
static bool	maze_is_whole(t_slice file)
{
	while (file.size > 0 && ft_find(ft_take(file, ft_find(file, '\n')),
			',') == ft_find(file, '\n'))
		ft_next_line(&file);
	ft_next_line(&file);
	ft_next_line(&file);
	return (ft_find(file, '\n') < file.size);
}

/*
** A run is whole once it is legal, or has a foul that no more moves can mend.
*/
static bool	run_is_whole(t_grade *grade, t_pool *pool, const t_run *run)
{
	const t_verdict	*verdict = &grade->judgement.verdict;
	t_reader		output;
	t_run			answer;

	answer.out = without_prompt(run->out);
	reader_of_output(&output, pool, &answer);
	judge_output(grade->judge, &output);
	return (verdict->kind == VERDICT_LEGAL || (grade->judgement.has_moves
			&& verdict->error.kind != ERROR_UNFINISHED
			&& answer.out.data[answer.out.size - 1] == '\n'));
}

/* A sanitizer reserves terabytes that it never uses. */
bool	lacks_address_space(const t_run *run)
{
	return (ft_contains(run->err, "ReserveShadowMemoryRange failed"));
}

/* Whether a program that is still running has nothing left to say. */
bool	answer_is_whole(const void *trial, const t_run *run)
{
	const t_slice	map = ((const t_trial *)trial)->test->map;
	t_grader		*grader;
	t_grade			grade;
	t_slice			message;

	if (lacks_address_space(run))
		return (true);
	grader = ((const t_trial *)trial)->grader;
	grade_open(&grade, grader, map);
	message = solver_message(run, grader, map);
	if (!grade.is_valid && (ft_contains(message, "rror")
			|| ft_contains(message, "ERROR")))
		return (true);
	if (grades_mazes(grader))
		return (maze_is_whole(run->out));
	return (run_is_whole(&grade, grader->pool, run));
}
