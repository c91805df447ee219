/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   help.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "options.h"

#define HELP_COLUMN 23
#define COMMAND_COLUMN 12

/* Ends a row that began when the writer held `began` bytes. */
static void	put_in_column(t_writer *out, size_t began, size_t column,
		const char *text)
{
	while (out->size - began < column)
		ft_put_char(out, ' ');
	ft_print(out, "%s\n", text);
}

static void	print_option(t_writer *out, const t_option_row *row)
{
	const size_t	began = out->size;

	if (row->rule)
		ft_print(out, "  --[no-]%s", row->name);
	else if (row->value)
		ft_print(out, "  --%s %s", row->name, row->value);
	else
		ft_print(out, "  --%s", row->name);
	put_in_column(out, began, HELP_COLUMN, row->help);
}

static void	print_commands(t_writer *out)
{
	const t_command	*command;
	size_t			began;

	ft_print(out, "\nCommands, each with its own --help:\n");
	command = command_table();
	while (command->name)
	{
		began = out->size;
		ft_print(out, "  %s", command->name);
		put_in_column(out, began, COMMAND_COLUMN, command->purpose);
		command++;
	}
}

void	help_print(t_writer *out, const t_command *command, bool lists_commands)
{
	const t_option_row	*row;

	ft_print(out, "Usage: %s\n%s\n\nOptions:\n", command->usage,
		command->purpose);
	row = option_table();
	while (row < option_table() + OPT_COUNT)
	{
		if (row->scope & command->scope)
			print_option(out, row);
		row++;
	}
	if (lists_commands)
		print_commands(out);
	ft_print(out, "\nExample:\n  %s\n\nExit status: 0 done; 1 invalid input, "
		"no route or a failed check;\n2 wrong usage; 3 out of memory, or a "
		"read or write that failed.\n", command->example);
}
