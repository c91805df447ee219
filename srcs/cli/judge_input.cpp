/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge_input.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/*
** Judges standard input, for check and view. False, with the refusal, where
** there is no verdict. The true map is read whole first, since the solver may
** be waiting for the rest of it at the other end of the same pipe.
*/
bool	judge_input(t_judgement *judgement, t_io *io, const t_options *options,
	size_t log_limit)
{
	t_judge_settings	settings;
	t_judge				*judge;
	t_reader			true_map;

	settings.dialect = &options->dialect;
	settings.wants_optimal = options->given[OPT_OPTIMAL];
	settings.log_limit = log_limit;
	judge = judge_new(judgement, &io->pool, settings);
	if (options->given[OPT_MAP_FD])
	{
		ft_reader_open(&true_map, &io->pool, (int)options->number[OPT_MAP_FD]);
		judge_true_map(judge, &true_map);
	}
	ft_reader_open(&io->in, &io->pool, 0);
	judge_output(judge, &io->in);
	if (judgement->verdict.optimum > 0)
		report_map_warning(&judgement->map);
	if (judgement->verdict.kind == VERDICT_NONE)
		return (ft_refuse(io, "%v", ft_written(&judgement->verdict.reason)));
	return (true);
}
