/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_check.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

static void	report_no_explanation(const t_options *options,
	const t_judgement *judgement)
{
	if (options->given[OPT_HOLD_LINKS])
		ft_report("NOTE: --hold-links gives no optimum, so there is nothing to "
			"explain; without it, --explain says whether held links lose the "
			"turns");
	else if (colony_is_timed(&judgement->map.colony))
		ft_report("NOTE: --explain needs a map with no ##cycle, ##ant, ##goal "
			"or tags");
	else
		ft_report("NOTE: --explain takes a run of at most %d for twice the "
			"moves plus the turns", EXPLAIN_LOG_LIMIT);
}

static void	print_judgement(t_io *io, const t_options *options,
	const t_judgement *judgement)
{
	if (options->given[OPT_EXPLAIN] && !judgement->explanation.is_given
		&& (judgement->verdict.kind == VERDICT_LEGAL
			|| judgement->verdict.kind == VERDICT_NOT_OPTIMAL))
		report_no_explanation(options, judgement);
	if (options->given[OPT_JSON])
		judgement_print_json(judgement, &io->out);
	else
	{
		verdict_print(&judgement->verdict, &io->out);
		ft_put_char(&io->out, '\n');
		explanation_print(&judgement->explanation, &io->out);
	}
}

/*
** Replays a solver's output, or audits an A-Maze-ing file, and prints the
** verdict.
*/
int	command_check(t_io *io, const t_options *options)
{
	t_judge_settings	settings;
	t_judgement			judgement;
	t_status			status;

	open_input(io, options);
	if (is_about_hex(io, options))
		return (check_hex(io, options));
	settings = judge_settings_of(options);
	settings.explains = options->given[OPT_EXPLAIN];
	if (settings.explains)
		settings.log_limit = EXPLAIN_LOG_LIMIT;
	status = judge_input(&judgement, io, options, settings);
	if (status != STATUS_DONE)
		return (status);
	print_judgement(io, options, &judgement);
	if (!verdict_passes(&judgement.verdict))
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
