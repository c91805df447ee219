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

#include "grade.h"

/* It cannot grow: each case gives back all the memory that it took. */
#define DIAGNOSES_SIZE 262144

/* In the order of t_ending. */
static const char *const	g_endings[] = {"exit", "signal", "timeout", "flood",
	"interrupt"};

/* ru_maxrss counts bytes on macOS, and kilobytes elsewhere. */
#ifdef __APPLE__
# define RSS_PER_KILOBYTE 1024
#else
# define RSS_PER_KILOBYTE 1
#endif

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

/*
** One run of any program, unjudged. Prints `ENDING NUMBER MICROSECONDS
** KILOBYTES`, and leaves `out` and `err` in the folder of --keep.
*/
int	command_measure(t_grader *grader)
{
	t_launch	*launch;
	t_pool		*pool;
	t_run		run;
	char		*input;

	launch = &grader->solver;
	pool = grader->pool;
	input = text_of(pool, "%v", grader->options.text[OPT_MEASURE]);
	launch->words = words_with_map(pool, launch->words, input);
	launch->files[0] = file_open(pool, input);
	folder_create(pool, grader->keep);
	launch->files[1] = file_create(pool, text_of(pool, "%s/out", grader->keep));
	launch->files[2] = file_create(pool, text_of(pool, "%s/err", grader->keep));
	posix_hold_signals(true);
	run_on_files(launch, &run.end);
	posix_hold_signals(false);
	run.err = ft_string("");
	if (run.end.ending == ENDED_BY_EXIT)
		run.err = file_read_rest(pool, launch->files[2]);
	require_started(&run, pool, launch->words[0]);
	ft_print(&grader->io->out, "%s %d %l %l\n", g_endings[run.end.ending],
		run.end.number, run.end.microseconds, (int64_t)run.end.usage.ru_maxrss
		/ RSS_PER_KILOBYTE);
	return (STATUS_DONE);
}
