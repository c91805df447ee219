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
#include "maze/hex.h"

static void	print_judgement(t_io *io, const t_options *options,
	const t_judgement *judgement)
{
	if (options->given[OPT_EXPLAIN] && !judgement->explanation.is_given
		&& (judgement->verdict.kind == VERDICT_LEGAL
			|| judgement->verdict.kind == VERDICT_NOT_OPTIMAL))
		ft_report("NOTE: --explain needs a map with no ##cycle, ##ant or "
			"##goal, a known optimum, and at "
			"most %d for twice the moves plus the turns", EXPLAIN_LOG_LIMIT);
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

	if (!options->given[OPT_MAP_FD])
		open_output(io);
	if (!options->given[OPT_MAP_FD] && hex_is_next(io))
		return (audit_input(io, options));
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
