/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trial_input.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "trial.h"

/* Reads the map that the moves are judged on, and finds its optimum. */
bool	trial_read_map(t_trial *trial, t_reader *reader, int wishes)
{
	t_map		*map;
	t_plan_goal	goal;

	map = &trial->judgement->map;
	if (trial->shows)
		wishes |= MAP_PLACES | MAP_COMMENTS;
	if (!map_read(map, trial->io, map_source(reader, trial->options, wishes)))
		return (false);
	goal = plan_default_goal();
	goal.wants_tolls = true;
	if (!plan_for_map(&trial->plan, trial->io, map, goal))
		return (false);
	trial_adopt_map(trial);
	trial->judgement->run.optimum = trial->plan.turns;
	return (true);
}

bool	trial_read_true_map(t_trial *trial)
{
	t_reader	reader;

	ft_reader_open(&reader, &trial->io->pool,
		(int)trial->options->number[OPT_MAP_FD]);
	return (trial_read_map(trial, &reader, MAP_PLACES));
}

/* Whether nothing follows the map. */
bool	trial_is_bare(t_trial *trial)
{
	const t_slice	rest = ft_peek(&trial->io->in, FT_LINE_LIMIT);

	return (rest.size < FT_LINE_LIMIT && ft_span(rest, " \t\n") == rest.size);
}

/* Only compared with the true map; invalid lines must be that map's own. */
bool	trial_read_echo(t_trial *trial)
{
	t_map	echo;

	if (!map_read(&echo, trial->io, map_source(&trial->io->in, trial->options,
				MAP_PLACES | MAP_BEFORE_MOVES)))
		return (trial_fail_with_refusal(trial, "echo: %v"));
	if (echo.warning.size > 0 && trial->judgement->map.warning.size == 0)
		return (check_fail(&trial->checker, "echo: %v",
				ft_slice(echo.warning.data, echo.warning.size)));
	return (check_echo(&trial->checker, &echo.colony));
}
