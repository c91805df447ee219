/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solve_options.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

/* Pairs of options that do not go together. */
static const t_option	g_clashes[][2] = {
{OPT_SUMMARY, OPT_ROUTES}, {OPT_JSON, OPT_PROOF}, {OPT_JSON, OPT_BOTTLENECKS},
{OPT_FEWEST_MOVES, OPT_ROUTES}, {OPT_FEWEST_MOVES, OPT_MAX_ROUTES},
{OPT_PROOF, OPT_MAX_ROUTES}, {OPT_BOTTLENECKS, OPT_MAX_ROUTES},
{OPT_BOTTLENECKS, OPT_ROUTES}, {OPT_EARLIEST, OPT_ROUTES},
{OPT_EARLIEST, OPT_MAX_ROUTES}, {OPT_EARLIEST, OPT_FEWEST_MOVES},
{OPT_PRINT, OPT_SUMMARY}, {OPT_PRINT, OPT_ROUTES}, {OPT_PRINT, OPT_BOTTLENECKS}
};

static bool	values_are_known(t_io *io, const t_options *options)
{
	const t_slice	solver = options->text[OPT_SOLVER];
	const t_slice	kind = options->text[OPT_PRINT];

	if (options->given[OPT_SOLVER] && !ft_is(solver, "plain")
		&& !ft_is(solver, "tuned"))
		return (ft_refuse(io, "--solver takes tuned or plain, not %q", solver));
	if (options->given[OPT_PRINT] && !ft_is(kind, "moves")
		&& !data_printer(kind))
		return (ft_refuse(io, "--print takes moves, json, arrivals or "
				"positions, not %q", kind));
	return (true);
}

bool	solve_options_agree(t_io *io, const t_options *options)
{
	size_t	at;

	if (options->given[OPT_JSON] && !options->given[OPT_SUMMARY])
		return (ft_refuse(io, "--json needs --summary; --print json gives the "
				"whole plan"));
	if (!values_are_known(io, options))
		return (false);
	if (ft_is(options->text[OPT_SOLVER], "plain")
		&& options->given[OPT_FEWEST_MOVES])
		return (ft_refuse(io,
				"--solver plain and --fewest-moves do not go together"));
	at = 0;
	while (at < sizeof(g_clashes) / sizeof(*g_clashes))
	{
		if (options_clash(io, options, g_clashes[at][0], g_clashes[at][1]))
			return (false);
		at++;
	}
	return (!data_printer(options->text[OPT_PRINT])
		|| !options_clash(io, options, OPT_PRINT, OPT_PROOF));
}

/* With a choice of where to finish, an early arrival may cost a later one. */
static bool	has_earliest_plan(t_io *io, const t_colony *colony)
{
	int32_t	room;

	if (colony->goals.count > 0)
		return (ft_refuse(io, "--earliest is for ants that leave by an exit, "
				"and this map has goals"));
	room = -1;
	while (++room < colony->rooms)
	{
		if (colony_is_exit(colony, room)
			&& resource_capacity(colony, room) != UNLIMITED)
			return (ft_refuse(io, "--earliest needs exits with no limit, and "
					"%q has one: then no plan need be the best at every turn",
					colony_name(colony, room)));
	}
	return (true);
}

static const char	*kind_of(const t_colony *colony)
{
	if (colony->is_directed)
		return ("a network");
	if (colony_has_tags(colony))
		return ("a Fly-in map");
	return ("a map with ##cycle, ##ant or ##goal");
}

bool	solve_options_suit(t_io *io, const t_options *options,
	const t_colony *colony)
{
	const bool	*given = options->given;
	const char	*name = option_name(OPT_MAX_ROUTES);

	if (colony_is_timed(colony) && given[OPT_ROUTES])
		name = option_name(OPT_ROUTES);
	if (colony_is_timed(colony) && (given[OPT_ROUTES] || given[OPT_MAX_ROUTES]))
		return (ft_refuse(io, "--%s is for still colonies with a start and an "
				"end; in %s, routes vary with time", name, kind_of(colony)));
	if (given[OPT_FEWEST_MOVES])
		name = option_name(OPT_FEWEST_MOVES);
	if (colony_has_tags(colony)
		&& (given[OPT_MAX_ROUTES] || given[OPT_FEWEST_MOVES]))
		return (ft_refuse(io, "--%s is for rooms that hold one ant, and this "
				"is %s", name, kind_of(colony)));
	if (ft_is(options->text[OPT_SOLVER], "plain")
		&& (colony_is_timed(colony) || colony_has_tags(colony)))
		return (ft_refuse(io, "--solver plain is for the subject's maps, and "
				"this is %s", kind_of(colony)));
	return (!given[OPT_EARLIEST] || has_earliest_plan(io, colony));
}
