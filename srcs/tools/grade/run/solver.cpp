/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solver.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

/* A solver that is quiet for this long may be waiting for a key. */
#define PATIENCE 500000

/*
** A-Maze-ing's programs all wait, and are ended as soon as their file is whole.
*/
#define MAZE_PATIENCE 100000

static void	give_input(t_launch *launch, const t_trial *trial,
	t_run_files files)
{
	const t_grader	*grader = trial->grader;
	t_slice			input;

	launch->files = files;
	launch->patience = PATIENCE;
	if (grader->options.given[OPT_OUTPUT])
		launch->files.answer = text_of(grader->pool, "%v",
				grader->options.text[OPT_OUTPUT]);
	else if (!grades_mazes(grader) && !words_have(launch->words, OUT_ARGUMENT))
		launch->files.answer = NULL;
	launch->words = words_with_files(grader->pool, launch->words, files.input,
			launch->files.answer);
	input = trial->test->map;
	if (grades_mazes(grader))
	{
		input = config_with(grader->pool, input, text_of(grader->pool,
					"OUTPUT_FILE=%s", launch->files.answer));
		launch->files.input = NULL;
		launch->patience = MAZE_PATIENCE;
	}
	if (!is_case(trial->test, MISSING_FILE_CASE))
		file_write(grader->pool, files.input, input);
}

/* An answer's file that the run has made is the grader's to remove. */
static void	run_once(t_run *run, const t_trial *trial, t_launch *launch)
{
	t_pool	*pool;
	t_watch	watch;

	pool = trial->grader->pool;
	give_input(launch, trial, temporary_files_open(pool));
	launch->is_whole = answer_is_whole;
	launch->context = trial;
	run_program(&watch, pool, launch, &run->end);
	require_started(&watch);
	read_printed(run, &watch);
	if (watch.before.size < 0 && has_new_answer(&watch))
		g_posix.unlink(launch->files.answer);
	temporary_files_close(pool);
}

/* The grader outlives only an interrupt that it ignores, as under nohup. */
void	run_command(t_run *run, t_grader *grader, const t_test *test,
	const t_command_line *command)
{
	const t_trial	trial = {grader, test};
	t_launch		launch;

	run->end.ending = ENDED_BY_INTERRUPT;
	while (run->end.ending == ENDED_BY_INTERRUPT)
	{
		launch.words = command->words;
		launch.limits = command->limits;
		run_once(run, &trial, &launch);
	}
}

/* The limit on memory is lifted for a program that cannot start under it. */
void	run_solver(t_run *run, t_grader *grader, const t_test *test)
{
	run_command(run, grader, test, &grader->solver);
	if (grader->solver.limits.memory_bytes > 0 && lacks_address_space(run))
	{
		grader->solver.limits.memory_bytes = 0;
		run_command(run, grader, test, &grader->solver);
	}
}
