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

/* With a true map the echo may be missing, so comments do not begin one. */
t_opening	output_opening(t_trial *trial)
{
	const bool	skips = trial->options->given[OPT_MAP_FD];
	t_reader	*in;
	t_slice		line;

	in = &trial->io->in;
	ft_reader_open(in, &trial->io->pool, 0);
	while (in->taken < MAP_SIZE_LIMIT && ft_peek_past_blanks(in).size > 0)
	{
		line = ft_take(ft_peek(in, FT_SLACK), FT_SLACK);
		line = ft_trim(ft_next_line(&line));
		if (ft_starts(line, "ERROR") || ft_starts(line, "Error"))
			return (OPENS_WITH_ERROR);
		if (map_is_move(line, trial->options->dialect.ant_letter)
			|| (skips && ft_is(line, "#wait")))
			return (OPENS_WITH_MOVES);
		if (line.size > 0
			&& !(skips && ft_starts(line, "#") && !ft_starts(line, "##")))
			return (OPENS_WITH_MAP);
		if (ft_read_line(in, &line) == FT_LINE_TOO_LONG)
			break ;
		ft_skip_empty_lines(in);
	}
	return (OPENS_EMPTY);
}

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
	if (!plan_make(&trial->plan, trial->io, &map->colony, goal))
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

/* An echo beside a true map is only compared with it. */
bool	trial_read_echo(t_trial *trial)
{
	t_map	echo;

	if (!map_read(&echo, trial->io, map_source(&trial->io->in, trial->options,
				MAP_PLACES | MAP_BEFORE_MOVES)))
		return (trial_fail_with_refusal(trial, "echo: %v"));
	return (check_echo(&trial->checker, &echo.colony));
}
