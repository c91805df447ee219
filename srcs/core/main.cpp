/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   main.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/flow.h"
#include "core/map.h"
#include "core/print.h"

/*
** lem-in-core: the subject's lem-in and nothing else. It takes no options, and
** prints the same bytes as lem-in does for a plain map.
*/

static int	refuse(t_io *io, const t_error *error)
{
	ft_print(&io->out, "ERROR\n");
	error_put(&io->error, error, NULL);
	return (1);
}

/* Reads a map, plans the fewest turns and prints them. */
static int	solve(t_io *io)
{
	t_dialect	dialect;
	t_map		map;
	t_plan		plan;
	t_printer	printer;

	dialect_plain(&dialect);
	ft_reader_open(&io->in, &io->pool, 0);
	if (!map_parse(&map, &io->pool, map_source(&io->in, &dialect, MAP_ECHO)))
		return (refuse(io, &map.error));
	plan_open(&plan, &io->pool, &map.colony, plan_default_goal());
	if (!solve_tuned(&plan))
		return (refuse(io, &plan.error));
	map_echo(&map, &io->out);
	printer = printer_to(&io->out, &map.colony, dialect.ant_letter);
	print_plan(&printer, &plan);
	return (0);
}

/* Closing writes the output and any diagnostic, and frees all memory. */
int	main(void)
{
	t_io	io;

	ft_io_open(&io);
	return (ft_io_close(&io, solve(&io)));
}
