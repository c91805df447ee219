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
	if (options->given[OPT_JSON] && !options->given[OPT_SUMMARY])
		return (ft_refuse(io, "--json needs --summary"));
	return (!options_clash(io, options, OPT_SUMMARY, OPT_ROUTES)
		&& !options_clash(io, options, OPT_JSON, OPT_PROOF)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_ROUTES)
		&& !options_clash(io, options, OPT_FEWEST_MOVES, OPT_MAX_ROUTES)
		&& !options_clash(io, options, OPT_PROOF, OPT_MAX_ROUTES));
}

/* The first of the options that was given; OPT_COUNT ends the list. */
static t_option	first_given(const t_options *options, const t_option *list)
{
	while (*list != OPT_COUNT && !options->given[*list])
		list++;
	return (*list);
}

/* The options are listed, so nothing depends on their order in t_option. */
static bool	suits_colony(t_io *io, const t_options *options,
	const t_colony *colony)
{
	static const t_option	need_still[] = {OPT_ROUTES, OPT_MAX_ROUTES,
		OPT_COUNT};
	static const t_option	need_ants[] = {OPT_MAX_ROUTES, OPT_FEWEST_MOVES,
		OPT_COUNT};

	if (colony_is_timed(colony) && first_given(options, need_still)
		!= OPT_COUNT)
		return (ft_refuse(io,
				"--%s is for still colonies with a start and an end; with "
				"##cycle, ##ant or ##goal, routes vary with time",
				option_name(first_given(options, need_still))));
	if (colony->flyin && first_given(options, need_ants) != OPT_COUNT)
		return (ft_refuse(io, "--%s is for ants, and this is a Fly-in map",
				option_name(first_given(options, need_ants))));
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
