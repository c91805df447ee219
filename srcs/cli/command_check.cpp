/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_check.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* Replays a solver's output and prints the verdict. */
int	command_check(t_io *io, const t_options *options)
{
	t_judgement	judgement;
	t_status	status;

	status = judge_input(&judgement, io, options, 0);
	if (status != STATUS_DONE)
		return (status);
	verdict_print(&judgement.verdict, &io->out);
	ft_put_char(&io->out, '\n');
	if (!verdict_passes(&judgement.verdict))
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
