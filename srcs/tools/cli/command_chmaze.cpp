/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_chmaze.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/chmaze.h"
#include "commands.h"

/* Answers each case as it is read. */
int	command_chmaze(t_io *io, const t_options *options)
{
	t_case			maze;
	t_escape		escape;
	t_case_result	result;

	ft_zero(&maze, sizeof(maze));
	ft_zero(&escape, sizeof(escape));
	escape.keeps_route = options->given[OPT_ROUTE];
	ft_reader_open(&io->in, &io->pool, 0);
	io->in.colours.is_on = true;
	result = chmaze_read(&maze, io);
	while (result == CASE_READ)
	{
		chmaze_solve(&escape, &io->pool, &maze);
		chmaze_print(&escape, &maze, &io->out);
		result = chmaze_read(&maze, io);
	}
	if (result == CASE_BROKEN)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
