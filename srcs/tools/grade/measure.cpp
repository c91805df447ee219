/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   measure.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report/report.h"

/* In the order of t_ending. */
static const char *const	g_endings[] = {"exit", "signal", "timeout", "flood",
	"interrupt"};

/* ru_maxrss counts bytes on macOS, and kilobytes elsewhere. */
#ifdef __APPLE__
# define RSS_PER_KILOBYTE 1024
#else
# define RSS_PER_KILOBYTE 1
#endif

static char	*claim_path(const t_grader *grader, const char *name)
{
	char	*path;

	path = text_of(grader->pool, "%s/%s", grader->keep, name);
	if (!kept_is_free(grader, name))
		give_up(grader->pool, STATUS_USAGE, "%q is not the grader's file, so "
			"it is left alone; give --keep another folder", ft_string(path));
	return (path);
}

/*
** One run of any program, unjudged. Prints `ENDING NUMBER MICROSECONDS
** KILOBYTES`, and leaves `out` and `err` in the folder of --keep.
*/
int	command_measure(t_grader *grader)
{
	t_launch	launch;
	t_watch		watch;
	t_end		end;

	ft_zero(&launch, sizeof(launch));
	launch.files.input = text_of(grader->pool, "%v",
			grader->options.text[OPT_MEASURE]);
	launch.files.out = claim_path(grader, "out");
	launch.files.err = claim_path(grader, "err");
	launch.words = words_with_files(grader->pool, grader->solver.words,
			launch.files.input, launch.files.out);
	launch.limits = grader->solver.limits;
	folder_create(grader->pool, grader->keep);
	posix_hold_signals(true);
	run_program(&watch, grader->pool, &launch, &end);
	kept_claim(grader, "out");
	kept_claim(grader, "err");
	posix_hold_signals(false);
	require_started(&watch);
	ft_print(&grader->io->out, "%s %d %l %l\n", g_endings[end.ending],
		end.number, end.microseconds, (int64_t)end.usage.ru_maxrss
		/ RSS_PER_KILOBYTE);
	return (STATUS_DONE);
}
