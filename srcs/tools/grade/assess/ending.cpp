/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ending.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* A shell reports a signal as an exit status of 128 plus its number. */
#define SHELL_SIGNALS 128
#define LAST_SIGNAL 31
#define SHELL_CANNOT_RUN 126
#define SHELL_NOT_FOUND 127

static const t_signal_name		g_signals[] = {{SIGSEGV, "SIGSEGV"},
{SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"}, {SIGFPE, "SIGFPE"},
{SIGILL, "SIGILL"}, {SIGKILL, "SIGKILL"}, {SIGTRAP, "SIGTRAP"}, {0, NULL}};

/* Python, Go twice, Rust, Java, and the sanitizers. */
static const t_runtime_report	g_reports[] = {
{"Traceback (most recent call last)", NULL, FLAW_CRASH},
{"goroutine ", "panic: ", FLAW_CRASH},
{"goroutine ", "fatal error: ", FLAW_CRASH},
{"thread '", " panicked at", FLAW_CRASH},
{"Exception in thread \"", "Exception in thread \"", FLAW_CRASH},
{"ERROR: LeakSanitizer", "SUMMARY: ", FLAW_LEAK},
{"ERROR: AddressSanitizer", "SUMMARY: ", FLAW_CRASH},
{": runtime error: ", ": runtime error: ", FLAW_CRASH},
{NULL, NULL, FLAW_NONE}
};

static bool	fail_by_signal(t_grade *grade, int number)
{
	const t_signal_name	*known;

	known = g_signals;
	while (known->name && known->number != number)
		known++;
	if (known->name)
		return (fail_with(grade, FLAW_CRASH, "%s", known->name));
	return (fail_with(grade, FLAW_CRASH, "signal %d", number));
}

/* Whether the solver ended by itself, and in good health. */
bool	assess_ending(t_grade *grade, const t_grader *grader)
{
	const t_end		*end = &grade->run.end;
	const t_limits	*limits = &grader->solver.limits;

	if (end->ending == ENDED_BY_FLOOD)
		return (fail_with(grade, FLAW_FLOOD, "printed %l MB",
				limits->output_bytes / MEGABYTE));
	if (end->ending == ENDED_BY_TIMEOUT)
		return (fail_with(grade, FLAW_TIMEOUT, "still running after %l ms",
				limits->microseconds / 1000));
	if (end->ending == ENDED_BY_SIGNAL)
		return (fail_by_signal(grade, end->number));
	if (end->number > SHELL_SIGNALS && end->number <= SHELL_SIGNALS
		+ LAST_SIGNAL)
		return (fail_by_signal(grade, end->number - SHELL_SIGNALS));
	if (end->number == SHELL_CANNOT_RUN || end->number == SHELL_NOT_FOUND)
		return (fail_quoting(grade, FLAW_CRASH, "did not start: ",
				last_line(grade->run.err)));
	return (assess_runtime_report(grade));
}

/*
** These programs die with an ordinary exit status, and say so on standard
** error.
*/
bool	assess_runtime_report(t_grade *grade)
{
	const t_slice			err = grade->run.err;
	const t_runtime_report	*report;

	if (ft_starts(last_line(err), "EOFError"))
		return (fail_with(grade, FLAW_CRASH, "EOFError: it asks for a key "
				"before its answer is whole, and standard input holds only the "
				"map"));
	report = g_reports;
	while (report->mark)
	{
		if (ft_contains(err, report->mark) && !report->cause)
			return (fail_quoting(grade, report->flaw, "", last_line(err)));
		if (ft_contains(err, report->mark) && ft_contains(err, report->cause))
			return (fail_quoting(grade, report->flaw, "", line_holding(err,
						report->cause)));
		report++;
	}
	return (true);
}
