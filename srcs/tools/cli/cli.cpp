/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cli.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"
#include "lem_in.h"
#include "tools/cli.h"

static void	refuse_word(t_io *io, const t_usage *usage, t_slice word)
{
	if (command_named(word))
		ft_refuse(io, "one command comes first, then its options: "
			"lem-in %v [OPTION]...", word);
	else if (usage->scope & IN_CHECKERS)
		ft_refuse(io, "%q is no command or option (see --help), and lem-in "
			"opens no files; use: lem-in %s < output, or lem-in %s --map-fd 3 "
			"3< map < output", word, usage->name, usage->name);
	else
		ft_refuse(io, "%q is no command or option (see --help), and lem-in "
			"opens no files; use: lem-in %s < %q", word, usage->name, word);
}

/* It reads on past a mistake, since the dialect may decide the exit status. */
static void	read_options(t_options *options, t_io *io, const t_usage *usage,
	char **words)
{
	ft_zero(options, sizeof(*options));
	words = options_parse(options, io, usage, words);
	while (*words)
	{
		refuse_word(io, usage, ft_string(*words));
		words = options_parse(options, io, usage, words + 1);
	}
	options_settle(options, io, "default");
}

static int	run(t_io *io, const t_command *command, const t_options *options,
	bool named)
{
	if (options->given[OPT_HELP])
		help_print(&io->out, command, !named);
	else if (options->given[OPT_VERSION])
		ft_print(&io->out, "lem-in %s\n", LEM_IN_VERSION);
	else
		return (command->run(io, options));
	return (STATUS_DONE);
}

/*
** With no command, it is the first: solve. That stands in for a school's
** solver, which may have one exit status for every failure.
*/
static int	dispatch(t_io *io, char **words)
{
	const bool		named = *words && command_named(ft_string(*words));
	const t_command	*command;
	t_options		options;
	bool			has_one_status;
	int				status;

	command = command_table();
	if (named)
		command = command_named(ft_string(*words++));
	status = STATUS_USAGE;
	read_options(&options, io, &command->usage, words);
	has_one_status = command->usage.scope == IN_SOLVE
		&& options.dialect.rules & RULE_ONE_STATUS;
	if (has_one_status)
		*ft_abort_status() = options.dialect.error_status;
	if (io->error.size == 0)
		status = run(io, command, &options, named);
	if (has_one_status && status != STATUS_DONE)
		return (options.dialect.error_status);
	return (status);
}

int	cli_run(int argc, char **argv)
{
	t_io	io;
	int		status;

	*ft_abort_status() = FT_EXIT_SYSTEM;
	ft_io_open(&io);
	status = dispatch(&io, argv + (argc > 0));
	if (io.error.size > 0 && io.error_line > 0)
		finding("\"line\":%l", io.error_line);
	return (ft_io_close(&io, status));
}
