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

/* Colour codes are ignored everywhere. */
void	open_output(t_io *io)
{
	ft_reader_open(&io->in, &io->pool, 0);
	io->in.colours.is_on = true;
}

/*
** The true map is read whole first, since the solver may be waiting for the
** rest of it at the other end of the same pipe.
*/
void	open_input(t_io *io, const t_options *options)
{
	if (options->given[OPT_MAP_FD])
		ft_reader_open(&io->in, &io->pool, (int)options->number[OPT_MAP_FD]);
	else
		open_output(io);
}

static void	read_inputs(t_judge *judge, t_io *io, const t_options *options)
{
	if (!io->in.data)
		open_input(io, options);
	if (options->given[OPT_MAP_FD])
	{
		judge_true_map(judge, &io->in);
		open_output(io);
	}
	judge_output(judge, &io->in);
}

/* Judges standard input, for check and view. With a verdict it is done. */
t_status	judge_input(t_judgement *judgement, t_io *io,
	const t_options *options, t_judge_settings settings)
{
	if (options_clash(io, options, OPT_OPTIMAL, OPT_HOLD_LINKS))
		return (STATUS_USAGE);
	read_inputs(judge_new(judgement, &io->pool, settings), io, options);
	if (settings.holds_links && judgement->has_map
		&& !(judgement->map.dialect.rules & RULE_FLYIN))
	{
		ft_refuse(io, "--hold-links is a rule of Fly-in, and this map is none");
		return (STATUS_USAGE);
	}
	if (judgement->verdict.optimum >= 0)
		report_map_warning(&judgement->map);
	if (judgement->map.error.line > 0)
		finding("\"line\":%l", judgement->map.error.line);
	if (judgement->verdict.kind != VERDICT_NONE)
		return (STATUS_DONE);
	refuse_for(io, &judgement->verdict.error);
	return (STATUS_REFUSED);
}
