/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_measure.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

/* In the order of t_ending. */
static const char *const	g_endings[] = {"exit", "signal", "timeout", "flood",
	"interrupt"};

/* ru_maxrss counts bytes on macOS, and kilobytes elsewhere. */
#ifdef __APPLE__
# define RSS_PER_KILOBYTE 1024
#else
# define RSS_PER_KILOBYTE 1
#endif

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
