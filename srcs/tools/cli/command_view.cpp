/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_view.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"
#include "tools/view.h"

/* Replays a solver's output, legal or not, and writes the page for it. */
int	command_view(t_io *io, const t_options *options)
{
	t_judge_settings	settings;
	t_judgement			judgement;
	t_status			status;

	settings = judge_settings_of(options);
	settings.shows = true;
	settings.explains = true;
	settings.fits = view_fits;
	settings.log_limit = VIEW_LOG_LIMIT;
	status = judge_input(&judgement, io, options, settings);
	if (status != STATUS_DONE)
		return (status);
	if (!judgement.has_map)
	{
		ft_refuse(io, "nothing to draw: ");
		verdict_print(&judgement.verdict, &io->error);
		return (STATUS_REFUSED);
	}
	view_write(&judgement, &io->out);
	ft_flush(&io->out);
	if (judgement.is_own_plan)
		ft_report("NOTE: no moves follow the map, so the page shows lem-in's "
			"own plan");
	return (STATUS_DONE);
}
