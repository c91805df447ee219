/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trial_opening.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:27:53 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:27:53 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "trial.h"

/* How much of an echo is searched for the ERROR that follows it: 16 MiB. */
#define REFUSAL_REACH 16777216

static bool	says_error(t_slice line)
{
	const t_slice	rest = ft_drop(line, 5);

	return ((ft_starts(line, "ERROR") || ft_starts(line, "Error"))
		&& (rest.size == 0 || ft_span(rest, " \t:.,!(") > 0));
}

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
		if (says_error(line))
			return (OPENS_WITH_ERROR);
		if (map_is_move(line, trial->options->dialect.ant_letter)
			|| (skips && ft_is(line, "#wait")))
			return (OPENS_WITH_MOVES);
		if (line.size > 0 && !(skips && ft_starts(line, "#")))
			return (OPENS_WITH_MAP);
		if (ft_read_line(in, &line) == FT_LINE_TOO_LONG)
			break ;
		ft_skip_empty_lines(in);
	}
	return (OPENS_EMPTY);
}

/* An ERROR, maybe after an echo, and no move; or a dialect's silent refusal. */
bool	output_refuses(t_trial *trial)
{
	const t_dialect	*dialect = &trial->options->dialect;
	t_slice			line;
	bool			refuses;

	refuses = !*dialect->error_format && ft_peek(&trial->io->in, 1).size == 0;
	while (trial->io->in.taken < REFUSAL_REACH
		&& ft_read_line(&trial->io->in, &line) == FT_LINE_OK)
	{
		if (map_is_move(ft_trim(line), dialect->ant_letter))
			return (false);
		refuses = refuses || says_error(ft_trim(line));
	}
	return (refuses);
}
