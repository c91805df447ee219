/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet_verdict.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

/*
** Where a general rule is broken, the section that met it first is not to
** blame.
*/
static void	put_failure(const t_grader *grader, const t_section *worst)
{
	const t_standing	*standing = grader->standings + (worst - grader->sheet);
	const char			*rule = broken_rule(worst, standing->flaw,
			grades_mazes(grader));
	const char			*heading = worst->heading;

	if (rule != worst->rule && standing->flaw == FLAW_FOUL)
		heading = "the moves";
	else if (rule != worst->rule)
		heading = text_of(grader->pool, "the %s", result_name(standing->flaw));
	ft_print(&grader->io->out, "FAIL: this would not pass the evaluation. Mend "
		"first: %s.\n  The rule: %s.\n  %v\n", heading, rule,
		ft_written(&standing->note));
}

static bool	applied_no_bar(const t_grader *grader)
{
	size_t	at;

	at = 0;
	while (grader->sheet[at].heading && (grader->standings[at].cases == 0
			|| (grader->sheet[at].bar == BAR_NONE
				&& grader->sheet[at].weight == WEIGHT_MANDATORY)))
		at++;
	return (!grader->sheet[at].heading);
}

static void	put_pass(const t_grader *grader, t_writer *out)
{
	const t_options	*options = &grader->options;

	if (options->given[OPT_MAPS] && grader->school->bit == AT_42
		&& applied_no_bar(grader))
		ft_print(out, "No map has flow or big in its name, so no limit on "
			"turns was applied.\n");
	if (grades_mazes(grader))
		ft_print(out, "The display, the menu and the shape of the 42 are for "
			"an evaluator to judge.\n");
	if (grader->totals.later_crashes > 0)
		ft_print(out, "WARNING: on %n the program crashed after writing its "
			"file. If it does\nso in a terminal too, the evaluation fails.\n",
			grader->totals.later_crashes, "case");
	ft_print(out, "PASS: this would pass the evaluation");
	if (options->given[OPT_ONLY] || options->given[OPT_MAPS]
		|| option_or(options, OPT_ROUNDS, 1) == 0)
		ft_print(out, ", as far as these cases go");
	put_scores(grader, false);
	ft_print(out, ".\n");
}

/* The sheet's one verdict, and what to mend first. */
void	report_verdict(const t_grader *grader)
{
	const t_section	*worst = worst_section(grader);

	if (grader->is_miscalled)
		ft_print(&grader->io->out, "FAIL: the program gives no answer to the "
			"simplest case. Mend first: how it is called.\n");
	else if (worst)
		put_failure(grader, worst);
	else
		put_pass(grader, &grader->io->out);
}
