/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   leaks.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* How many times the time limit a run under Valgrind gets. */
#define VALGRIND_PATIENCE 10

#define LOST " are definitely lost"

static char	**valgrind_words(t_pool *pool, char **solver)
{
	char	*words[5];

	words[0] = text_of(pool, "valgrind");
	words[1] = text_of(pool, "--quiet");
	words[2] = text_of(pool, "--leak-check=full");
	words[3] = text_of(pool, "--show-leak-kinds=definite");
	words[4] = NULL;
	return (words_join(pool, words, solver));
}

/*
** One of Valgrind's lines, without the `==1234==` that begins it. The solver's
** own last line may stand before that, where it has no line end.
*/
static t_slice	valgrind_line(t_slice report, const char *part)
{
	t_slice	line;

	line = line_holding(report, part);
	while (line.size > 0 && !(ft_starts(line, "==")
			&& ft_count_digits(ft_drop(line, 2)) > 0))
		line = ft_drop(line, 1);
	ft_first_field(&line);
	return (ft_trim(line));
}

/* Runs the solver again. Memory still reachable at the exit is no leak. */
bool	assess_leaks(t_grade *grade, t_grader *grader, const t_test *test)
{
	t_command_line	command;
	t_run			run;
	t_slice			line;

	command = grader->solver;
	command.words = valgrind_words(grader->pool, command.words);
	command.limits.microseconds *= VALGRIND_PATIENCE;
	run_command(&run, grader, test, &command);
	grade->ran_valgrind = run.end.ending == ENDED_BY_EXIT
		&& ft_equal(ft_take(run.out, 1), ft_take(grade->run.out, 1));
	line = valgrind_line(run.err, "== Invalid ");
	if (line.size == 0)
		line = valgrind_line(run.err, " uninitialised ");
	if (line.size == 0)
		line = valgrind_line(run.err, LOST);
	if (line.size == 0)
		return (true);
	grade->run.err = run.err;
	grade->ran_valgrind = true;
	if (ft_contains(line, LOST))
		return (fail_quoting(grade, FLAW_LEAK, "Valgrind: ", line));
	return (fail_quoting(grade, FLAW_CRASH, "Valgrind: ", line));
}
