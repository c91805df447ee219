/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_view.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"
#include "view.h"

/* Replays a solver's output, legal or not, and writes the page for it. */
int	command_view(t_io *io, const t_options *options)
{
	t_judgement	judgement;
	t_view		view;

	if (!judge(&judgement, io, options, VIEW_LOG_LIMIT))
		return (STATUS_REFUSED);
	if (!judgement.has_map)
	{
		ft_refuse(io, "nothing to draw: %v", judgement.run.verdict);
		return (STATUS_REFUSED);
	}
	view.colony = &judgement.map.colony;
	view.run = &judgement.run;
	view.comments = ft_slice(judgement.map.comments.data,
			judgement.map.comments.size);
	view.ant_letter = options->dialect.ant_letter;
	if (!view_fits(&view, io))
		return (STATUS_REFUSED);
	view_write(&view, &io->out);
	return (STATUS_DONE);
}
