/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solve_output.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

void	report_progress(int64_t turn, int64_t ants_out, int64_t ants)
{
	ft_report("turn %l: %l of %l ants have a way out", turn, ants_out, ants);
}

/* Routes that vary with time have no number. */
static void	print_summary(t_writer *out, const t_plan *plan, bool as_json)
{
	if (as_json && plan->routes)
		ft_print(out, "{\"turns\":%l,\"moves\":%l,\"routes\":%d}\n",
			plan->turns, plan->moves, plan->routes->count);
	else if (as_json)
		ft_print(out, "{\"turns\":%l,\"moves\":%l,\"routes\":null}\n",
			plan->turns, plan->moves);
	else if (plan->routes)
		ft_print(out, "turns=%l moves=%l routes=%d\n", plan->turns, plan->moves,
			plan->routes->count);
	else
		ft_print(out, "turns=%l moves=%l routes=-\n", plan->turns, plan->moves);
}

void	print_answer(t_io *io, const t_options *options, const t_map *map,
	const t_plan *plan)
{
	const t_printer	printer = printer_to(&io->out, &map->colony,
			map->dialect.ant_letter);

	if (options->given[OPT_SUMMARY])
		print_summary(&io->out, plan, options->given[OPT_JSON]);
	else if (options->given[OPT_ROUTES])
		print_route_list(&printer, plan->routes);
	else if (data_printer(options->text[OPT_PRINT]))
		data_printer(options->text[OPT_PRINT])(&io->out, plan);
	else if (!options->given[OPT_BOTTLENECKS])
	{
		map_echo(map, &io->out);
		print_plan(&printer, plan);
	}
	if (options->given[OPT_BOTTLENECKS])
		bottlenecks_print(&io->out, plan, dialect_nouns(&map->dialect));
	if (options->given[OPT_PROOF])
		print_proof(&printer, &plan->tolls);
}

/* What the school's solvers print for a bad map; returns their exit status. */
int	print_refusal(t_io *io, const t_dialect *dialect)
{
	ft_print(&io->out, dialect->error_format, ft_refusal(io));
	return (dialect->error_status);
}
