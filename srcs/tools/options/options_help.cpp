/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   options_help.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/options.h"

#define HELP_COLUMN 23

static void	print_option(t_writer *out, const t_option_row *row)
{
	const size_t	began = out->size;

	if (row->rule)
		ft_print(out, "  --[no-]%s", row->name);
	else if (row->value)
		ft_print(out, "  --%s %s", row->name, row->value);
	else
		ft_print(out, "  --%s", row->name);
	ft_pad(out, began + HELP_COLUMN);
	ft_print(out, "%s\n", row->help);
}

/* The top of --help: the usage, the purpose and the options. */
void	options_print_help(t_writer *out, const t_usage *usage)
{
	const t_option_row	*row;

	ft_print(out, "Usage: %s\n%s\n\nOptions:\n", usage->synopsis,
		usage->purpose);
	row = option_table();
	while (row < option_table() + OPT_COUNT)
	{
		if (row->scope & usage->scope)
			print_option(out, row);
		row++;
	}
}
