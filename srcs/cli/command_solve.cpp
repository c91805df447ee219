/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_solve.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

static t_plan_goal	goal_of(const t_options *options)
{
	t_plan_goal	goal;

	goal = plan_default_goal();
	goal.max_routes = option_or(options, OPT_MAX_ROUTES, goal.max_routes);
	goal.fewest_moves = options->given[OPT_FEWEST_MOVES];
	goal.wants_tolls = options->given[OPT_PROOF];
	goal.shows_progress = options->given[OPT_PROGRESS];
	return (goal);
}

/* Routes, their number, the fewest moves and tolls need still walls. */
static bool	suits_colony(t_io *io, const t_options *options,
		const t_colony *colony)
{
	int	option;

	option = OPT_ROUTES;
	while (colony_changes(colony) && option <= OPT_PROOF)
	{
		if (options->given[option])
			return (ft_refuse(io,
					"--%s is for still colonies, and this map has a ##cycle",
					option_name((t_option)option)));
		option++;
	}
	return (true);
}

static void	print_answer(t_io *io, const t_options *options, const t_map *map,
		const t_plan *plan)
{
	t_move_writer	writer;

	writer = moves_writer(&io->out, &map->colony, options->dialect.ant_letter);
	if (options->given[OPT_SUMMARY])
		plan_print_summary(plan, &io->out);
	else if (options->given[OPT_ROUTES])
		plan_print_routes(plan, &io->out);
	else
	{
		map_echo(map, &options->dialect, &io->out);
		plan_print_moves(plan, &io->pool, &writer);
	}
	if (options->given[OPT_PROOF])
		moves_put_proof(&writer, plan->flow.tolls);
}

static int	print_error(t_io *io, const t_options *options)
{
	ft_print(&io->out, options->dialect.error_format, ft_refusal(io));
	return (options->dialect.error_status);
}

/* Reads a map, plans the fewest turns and prints them. */
int	command_solve(t_io *io, const t_options *options)
{
	const bool	echoes = !options->given[OPT_SUMMARY]
		&& !options->given[OPT_ROUTES];
	t_map		map;
	t_plan		plan;

	if (options_clash(io, options, OPT_SUMMARY, OPT_ROUTES)
		|| options_clash(io, options, OPT_FEWEST_MOVES, OPT_ROUTES)
		|| options_clash(io, options, OPT_FEWEST_MOVES, OPT_MAX_ROUTES)
		|| options_clash(io, options, OPT_PROOF, OPT_MAX_ROUTES))
		return (STATUS_USAGE);
	ft_reader_open(&io->in, &io->pool, 0);
	if (!map_read(&map, io, map_source(&io->in, options, echoes * MAP_ECHO)))
		return (print_error(io, options));
	if (!suits_colony(io, options, &map.colony))
		return (STATUS_USAGE);
	ft_reader_close(&io->in);
	names_drop_table(&map.colony.names, &io->pool);
	if (!plan_for_map(&plan, io, &map, goal_of(options)))
		return (print_error(io, options));
	print_answer(io, options, &map, &plan);
	return (STATUS_DONE);
}
