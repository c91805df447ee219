/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   output.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* How much of an echo is searched for the ERROR that follows it: 16 MiB. */
#define REFUSAL_REACH 16777216

static bool	says_error(t_slice line)
{
	const t_slice	rest = ft_drop(line, 5);

	return ((ft_starts(line, "ERROR") || ft_starts(line, "Error"))
		&& (rest.size == 0 || ft_span(rest, " \t:.,!(") > 0));
}

/* Until a map has told, a drone's move is a move too. */
static bool	is_move(const t_judge *judge, t_slice line)
{
	if (!judge->has_true_map && judge->dialect->rules & RULE_DETECT_FLYIN
		&& moves_label_size(line, FLYIN_LETTER) > 0)
		return (true);
	return (moves_label_size(line, judge->dialect->ant_letter) > 0);
}

/* With a true map the echo may be missing, so comments do not begin one. */
t_opening	output_opening(t_judge *judge)
{
	const bool	skips = judge->has_true_map;
	t_reader	*in;
	t_slice		line;

	in = judge->output;
	while (in->taken < MAP_SIZE_LIMIT && ft_peek(in, 1).size > 0)
	{
		line = moves_peek_line(in);
		if (says_error(line))
			return (OPENS_WITH_ERROR);
		if (is_move(judge, line) || (skips && moves_is_wait(line)))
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
bool	output_refuses(t_judge *judge)
{
	const t_dialect	*dialect = judge->dialect;
	t_slice			line;
	bool			refuses;

	refuses = dialect->rules & RULE_FLYIN
		|| (!*dialect->error_format && ft_peek(judge->output, 1).size == 0);
	while (judge->output->taken < REFUSAL_REACH
		&& ft_read_line(judge->output, &line) == FT_LINE_OK)
	{
		if (moves_label_size(ft_trim(line), dialect->ant_letter) > 0)
			return (false);
		refuses = refuses || says_error(ft_trim(line));
	}
	return (refuses);
}

/* Whether only white space is left. */
bool	output_is_over(t_judge *judge)
{
	const t_slice	rest = ft_peek(judge->output, FT_LINE_LIMIT);

	return (rest.size < FT_LINE_LIMIT && ft_span(rest, " \t\n") == rest.size);
}
