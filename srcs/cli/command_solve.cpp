/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_solve.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

static bool	options_agree(t_io *io, const t_options *options)
{
	return (!options_clash(io, options, OPT_SUMMARY, OPT_ROUTES)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_ROUTES)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_MAX_ROUTES)
		&& !options_clash(io, options, OPT_PROOF, OPT_MAX_ROUTES));
}

/* These options are listed, so nothing depends on their order in t_option. */
static bool	suits_colony(t_io *io, const t_options *options,
	const t_colony *colony)
{
	static const t_option	still_only[] = {OPT_ROUTES, OPT_MAX_ROUTES,
		OPT_FEWEST_MOVES, OPT_PROOF};
	size_t					at;

	at = 0;
	while (colony_changes(colony) && at < sizeof(still_only) / sizeof(t_option))
	{
		if (options->given[still_only[at]])
			return (ft_refuse(io,
					"--%s is for still colonies, and this map has a ##cycle",
					option_name(still_only[at])));
		at++;
	}
	return (true);
}

static bool	make_plan(t_plan *plan, t_io *io, const t_options *options,
	const t_map *map)
{
	t_plan_goal	goal;

	goal = plan_default_goal();
	goal.max_routes = option_or(options, OPT_MAX_ROUTES, goal.max_routes);
	goal.fewest_moves = options->given[OPT_FEWEST_MOVES];
	goal.wants_tolls = options->given[OPT_PROOF];
	if (options->given[OPT_PROGRESS])
		goal.progress = report_progress;
	if (plan_make(plan, &io->pool, &map->colony, goal) != OUTCOME_SOLVED)
	{
		map_explain_end(map, &plan->reason);
		return (ft_refuse(io, "%v", ft_written(&plan->reason)));
	}
	report_map_warning(map);
	return (true);
}

/* Reads a map, plans the fewest turns and prints them. */
int	command_solve(t_io *io, const t_options *options)
{
	const bool	echoes = !options->given[OPT_SUMMARY]
		&& !options->given[OPT_ROUTES];
	t_map		map;
	t_plan		plan;

	if (!options_agree(io, options))
		return (STATUS_USAGE);
	ft_reader_open(&io->in, &io->pool, 0);
	if (!map_input_read(&map, io, options, echoes * MAP_ECHO))
		return (print_refusal(io, &options->dialect));
	if (!suits_colony(io, options, &map.colony))
		return (STATUS_USAGE);
	ft_reader_close(&io->in);
	names_drop_index(map.colony.names, &io->pool);
	if (!make_plan(&plan, io, options, &map))
		return (print_refusal(io, &options->dialect));
	print_answer(io, options, &map, &plan);
	return (STATUS_DONE);
}
