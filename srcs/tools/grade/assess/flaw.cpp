/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flaw.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

#define LONGEST_QUOTE 100

/* In the order of t_flaw. */
static const char *const	g_results[] = {"ok", "longer", "wrong", "wrong",
	"wrong", "wrong", "wrong", "wrong", "wrong", "wrong", "crash", "timeout",
	"flood", "leak"};

const char	*result_name(t_flaw flaw)
{
	return (g_results[flaw]);
}

/* Settles the flaw and its reason, and returns false. */
bool	fail_with(t_grade *grade, t_flaw flaw, const char *format, ...)
{
	va_list	arguments;

	grade->flaw = flaw;
	grade->reason.size = 0;
	va_start(arguments, format);
	ft_vprint(&grade->reason, format, &arguments);
	va_end(arguments);
	return (false);
}

/* The same, for a line of a tool's report, which is too long for %q. */
bool	fail_quoting(t_grade *grade, t_flaw flaw, const char *lead,
	t_slice line)
{
	fail_with(grade, flaw, "%s", lead);
	ft_put_escaped(&grade->reason, ft_take(line, LONGEST_QUOTE));
	return (false);
}

/* -1 where the run is not legal, or the optimum is not known. */
int64_t	turns_over(const t_grade *grade)
{
	const t_verdict	*verdict = &grade->judgement.verdict;

	if (verdict->kind != VERDICT_LEGAL || verdict->optimum < 0)
		return (-1);
	return (verdict->score.turns - verdict->optimum);
}
