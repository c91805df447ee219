/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   by_true_map.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* Past a limit, it is not known whether the map has a solution. */
static bool	decide_on_refusal(t_judge *judge)
{
	if (judge->outcome == OUTCOME_PAST_LIMIT)
		return (decide(judge, VERDICT_NONE, "%v", judge->map_fault));
	return (decide(judge, VERDICT_WRONG_REFUSAL,
			"the solver refuses a valid map"));
}

/* An echo may lack its comments, so those before it are no part of it. */
static void	skip_comments(t_reader *output)
{
	t_slice	line;

	line = moves_peek_line(output);
	while ((line.size == 0 || ft_starts(line, "#"))
		&& output->taken < MAP_SIZE_LIMIT)
	{
		ft_read_line(output, &line);
		line = moves_peek_line(output);
	}
}

/* Only compared with the true map; invalid lines must be that map's own. */
static bool	pass_echo(t_judge *judge)
{
	const bool	all_valid = judge->judgement->map.warning.size == 0;
	t_map		echo;
	bool		is_read;

	judge->judgement->has_echo = true;
	skip_comments(judge->output);
	is_read = judge_read(judge, &echo, map_source(judge->output, judge->dialect,
				MAP_PLACES | MAP_BEFORE_MOVES | all_valid * MAP_ALL_VALID));
	if (judge->is_oversized)
		return (false);
	if (output_refuses(judge, &echo, TEXT_REACH))
		return (decide_on_refusal(judge));
	if (!is_read)
		return (decide(judge, VERDICT_BAD_ECHO, "echo: %v",
				ft_written(&echo.error)));
	if (echo.colony.flyin && !judge->checker.colony->flyin)
		return (decide(judge, VERDICT_BAD_ECHO,
				"echo: a Fly-in map, where the map is lem-in's"));
	if (echo.warning.size > 0 && all_valid)
		return (decide(judge, VERDICT_BAD_ECHO, "echo: %v",
				ft_written(&echo.warning)));
	return (check_echo(&judge->checker, &echo.colony)
		|| decide(judge, VERDICT_BAD_ECHO, ""));
}

/* A refusal is right exactly when the true map has no solution. */
bool	reach_moves_by_true_map(t_judge *judge)
{
	t_opening	opening;

	if (judge->outcome == OUTCOME_UNSOLVABLE && output_refuses(judge, NULL,
			ECHO_REACH))
		return (decide(judge, VERDICT_RIGHT_REFUSAL, ""));
	if (judge->outcome == OUTCOME_UNSOLVABLE)
		return (decide(judge, VERDICT_MISSING_REFUSAL,
				"no ERROR for an invalid map: %v", judge->map_fault));
	judge_adopt_map(judge);
	opening = output_opening(judge);
	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, "the input is empty"));
	if (opening == OPENS_WITH_MAP)
		return (pass_echo(judge));
	return (!output_refuses(judge, NULL, TEXT_REACH)
		|| decide_on_refusal(judge));
}
