/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cli.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cli.h"
#include "lem_in.h"
#include "options.h"

/* With no command, it is the first: solve. */
static int	dispatch(t_io *io, char **words)
{
	const bool		named = *words && command_named(ft_string(*words));
	const t_command	*command;
	t_options		options;

	command = command_table();
	if (named)
		command = command_named(ft_string(*words++));
	if (!options_parse(&options, io, command, words))
		return (STATUS_USAGE);
	if (options.given[OPT_HELP])
		help_print(&io->out, command, !named);
	else if (options.given[OPT_VERSION])
		ft_print(&io->out, "lem-in %s\n", LEM_IN_VERSION);
	else
		return (command->run(io, &options));
	return (STATUS_DONE);
}

/* Every command ends here: output, then one diagnostic, then the memory. */
int	cli_run(int argc, char **argv)
{
	t_io	io;
	int		status;

	ft_io_open(&io);
	status = dispatch(&io, argv + (argc > 0));
	ft_flush(&io.out);
	if (io.error.size > 0)
		ft_report("ERROR: %v", ft_refusal(&io));
	ft_pool_free(&io.pool);
	return (status);
}
