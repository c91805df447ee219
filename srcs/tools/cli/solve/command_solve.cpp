/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_solve.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

static bool	make_plan(t_plan *plan, t_io *io, const t_options *options,
	const t_map *map)
{
	t_plan_goal	goal;

	goal = plan_default_goal();
	goal.max_routes = option_or(options, OPT_MAX_ROUTES, goal.max_routes);
	goal.fewest_moves = options->given[OPT_FEWEST_MOVES];
	goal.earliest = options->given[OPT_EARLIEST];
	goal.uses_plain_solver = ft_is(options->text[OPT_SOLVER], "plain");
	goal.wants_tolls = options->given[OPT_PROOF]
		|| options->given[OPT_BOTTLENECKS];
	if (options->given[OPT_PROGRESS])
		goal.progress = report_progress;
	if (!plan_make(plan, &io->pool, &map->colony, goal))
	{
		map_explain_end(map, &plan->error);
		return (refuse_for(io, &plan->error));
	}
	report_map_warning(map);
	return (true);
}

/* What has to be kept of the map, besides the colony. */
static int	map_flags(const t_options *options)
{
	if (ft_is(options->text[OPT_PRINT], "positions"))
		return (MAP_PLACES);
	if (options->given[OPT_SUMMARY] || options->given[OPT_ROUTES]
		|| options->given[OPT_BOTTLENECKS]
		|| data_printer(options->text[OPT_PRINT]))
		return (0);
	return (MAP_ECHO);
}

/* Reads a map, plans the fewest turns and prints them. */
int	command_solve(t_io *io, const t_options *options)
{
	t_map	map;
	t_plan	plan;

	if (!solve_options_agree(io, options))
		return (STATUS_USAGE);
	ft_reader_open(&io->in, &io->pool, 0);
	if (!map_input_read(&map, io, options, map_flags(options)))
		return (print_refusal(io, &options->dialect));
	if (!solve_options_suit(io, options, &map.colony))
		return (STATUS_USAGE);
	ft_reader_close(&io->in);
	names_drop_index(map.colony.names, &io->pool);
	if (!make_plan(&plan, io, options, &map))
		return (print_refusal(io, &options->dialect));
	print_answer(io, options, &map, &plan);
	return (STATUS_DONE);
}
