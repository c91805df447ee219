/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   summary.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

static void	put_topic(t_writer *out, const t_totals *totals, t_topic topic,
	const char *heading)
{
	const t_share	required = totals->required[topic];
	const t_share	optional = totals->optional[topic];

	ft_print(out, "%s", heading);
	if (required.of + optional.of == 0)
		ft_print(out, "no case was run\n");
	else if (optional.of == 0)
		ft_print(out, "%l of %l required cases ok\n", required.ok, required.of);
	else
		ft_print(out, "%l of %l required cases ok, and %l of %l optional\n",
			required.ok, required.of, optional.ok, optional.of);
}

void	report_leaks(const t_grader *grader)
{
	const t_totals	*totals = &grader->totals;
	t_writer		*out;

	out = &grader->io->out;
	ft_print(out, "Leaks                  ");
	if (totals->leaks.of > 0)
		ft_print(out, "%l of %l checked runs clean\n", totals->leaks.ok,
			totals->leaks.of);
	else if (grader->options.given[OPT_LEAKS])
		ft_print(out, "not checked: no small case ran to a right end under "
			"Valgrind\n");
	else
		ft_print(out, "not checked; --leaks runs Valgrind\n");
}

static void	put_conclusion(t_writer *out, const t_grader *grader)
{
	const t_totals	*totals = &grader->totals;
	const char		*dialect = grader->options.text[OPT_DIALECT].data;
	const int64_t	ok = totals->flaws[FLAW_NONE];
	const int64_t	longer = totals->flaws[FLAW_LONGER];

	if (totals->failing == 0)
		ft_print(out, "PASS in dialect %s: every required case is ok.\n",
			dialect);
	else if (grader->options.given[OPT_STRICT])
		ft_print(out, "FAIL in dialect %s: %n longer or failed.\n", dialect,
			totals->failing, "case");
	else
		ft_print(out, "FAIL in dialect %s: %n longer or failed.\n", dialect,
			totals->failing, "required case");
	ft_print(out, "maps: %l, ok: %l, longer: %l (turns over: %l), failed: %l\n",
		totals->cases, ok, longer, totals->turns_over, totals->cases - ok
		- longer);
	if (ok == totals->cases)
		return ;
	ft_print(out, "Each map that is not ok is in ");
	ft_put_escaped(out, ft_string(grader->keep));
	ft_print(out, "/, with the output.\n");
}

/* In the order of 42's evaluation sheet. */
void	report_summary(const t_grader *grader)
{
	const t_totals	*totals = &grader->totals;
	t_writer		*out;

	out = &grader->io->out;
	put_topic(out, totals, TOPIC_ERRORS, "\nErrors                 ");
	if (grades_mazes(grader))
		put_topic(out, totals, TOPIC_TURNS, "Mazes                  ");
	else
	{
		put_topic(out, totals, TOPIC_COMMENTS, "Comments and commands  ");
		put_topic(out, totals, TOPIC_TURNS, "Turns                  ");
	}
	if (totals->turns_over > 0)
		ft_print(out, "                       %n over the optimum, on %n\n",
			totals->turns_over, "turn", totals->flaws[FLAW_LONGER], "map");
	ft_print(out, "Time                   at most %s ms, on %v; %n\n",
		milliseconds(grader->pool, totals->slowest),
		ft_written(&totals->slowest_name), totals->flaws[FLAW_TIMEOUT],
		"timeout");
	report_leaks(grader);
	report_sheet_briefly(grader);
	ft_print(out, "\n%s", grader->school->remark);
	put_conclusion(out, grader);
}
