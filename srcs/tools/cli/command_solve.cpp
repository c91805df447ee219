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

static bool	uses_plain_solver(const t_options *options)
{
	return (ft_is(options->text[OPT_SOLVER], "plain"));
}

static bool	options_agree(t_io *io, const t_options *options)
{
	if (options->given[OPT_JSON] && !options->given[OPT_SUMMARY])
		return (ft_refuse(io, "--json needs --summary"));
	if (options->given[OPT_SOLVER] && !uses_plain_solver(options)
		&& !ft_is(options->text[OPT_SOLVER], "tuned"))
		return (ft_refuse(io, "--solver takes tuned or plain, not %q",
				options->text[OPT_SOLVER]));
	if (uses_plain_solver(options) && options->given[OPT_FEWEST_MOVES])
		return (ft_refuse(io,
				"--solver plain and --fewest-moves do not go together"));
	return (!options_clash(io, options, OPT_SUMMARY, OPT_ROUTES)
		&& !options_clash(io, options, OPT_JSON, OPT_PROOF)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_ROUTES)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_MAX_ROUTES)
		&& !options_clash(io, options, OPT_PROOF, OPT_MAX_ROUTES));
}

static bool	suits_colony(t_io *io, const t_options *options,
	const t_colony *colony)
{
	const bool	*given = options->given;
	const char	*name = option_name(OPT_MAX_ROUTES);

	if (colony_is_timed(colony) && (given[OPT_ROUTES] || given[OPT_MAX_ROUTES]))
	{
		if (given[OPT_ROUTES])
			name = option_name(OPT_ROUTES);
		return (ft_refuse(io, "--%s is for still colonies with a start and "
				"an end; with ##cycle, ##ant or ##goal, routes vary with time",
				name));
	}
	if (colony_has_tags(colony)
		&& (given[OPT_MAX_ROUTES] || given[OPT_FEWEST_MOVES]))
	{
		if (given[OPT_FEWEST_MOVES])
			name = option_name(OPT_FEWEST_MOVES);
		return (ft_refuse(io, "--%s is for ants, and this is a Fly-in map",
				name));
	}
	if (uses_plain_solver(options)
		&& (colony_is_timed(colony) || colony_has_tags(colony)))
		return (ft_refuse(io, "--solver plain is for the subject's maps: no "
				"Fly-in, ##cycle, ##ant or ##goal"));
	return (true);
}

static bool	make_plan(t_plan *plan, t_io *io, const t_options *options,
	const t_map *map)
{
	t_plan_goal	goal;

	goal = plan_default_goal();
	goal.max_routes = option_or(options, OPT_MAX_ROUTES, goal.max_routes);
	goal.fewest_moves = options->given[OPT_FEWEST_MOVES];
	goal.uses_plain_solver = uses_plain_solver(options);
	goal.wants_tolls = options->given[OPT_PROOF];
	if (options->given[OPT_PROGRESS])
		goal.progress = report_progress;
	if (!plan_make(plan, &io->pool, &map->colony, goal))
	{
		map_explain_end(map, &plan->error);
		return (refuse_for(io, &plan->error));
	}
	report_map_warning(map, options);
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
