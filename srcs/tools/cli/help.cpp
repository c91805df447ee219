/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   help.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

#define COMMAND_COLUMN 12

static void	print_commands(t_writer *out)
{
	const t_command	*command;
	size_t			began;

	ft_print(out, "\nCommands, each with its own --help:\n");
	command = command_table();
	while (command->run)
	{
		began = out->size;
		ft_print(out, "  %s", command->usage.name);
		ft_pad(out, began + COMMAND_COLUMN);
		ft_print(out, "%s\n", command->usage.purpose);
		command++;
	}
}

void	help_print(t_writer *out, const t_command *command, bool lists_commands)
{
	options_print_help(out, &command->usage);
	if (lists_commands)
		print_commands(out);
	ft_print(out, "\nExample:\n  %s\n\nExit status: 0 done; 1 invalid input, "
		"no route or a failed check;\n2 wrong usage; 3 out of memory, or a "
		"read or write that failed.\n", command->usage.example);
}
