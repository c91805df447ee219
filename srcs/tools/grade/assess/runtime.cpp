/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   runtime.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:02:54 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:02:54 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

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

/*
** These programs die with an ordinary exit status, and say so on standard
** error.
*/
bool	assess_runtime_report(t_grade *grade)
{
	const t_slice			err = grade->run.err;
	const t_runtime_report	*report;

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
