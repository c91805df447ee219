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
	if (judge->outcome == ERROR_PAST_LIMIT)
		return (decide_by(judge, VERDICT_NONE, "", judge->map_fault));
	return (decide(judge, VERDICT_WRONG_REFUSAL, ERROR_INVALID,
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
	t_map	*echo;

	echo = (t_map *)ft_alloc(judge->pool, 1, sizeof(t_map));
	judge->judgement->has_echo = true;
	judge->bounds.is_all_valid = judge->judgement->map.warning.kind
		== ERROR_NONE;
	skip_comments(judge->output);
	judge_read(judge, echo,
		map_source(judge->output, judge->dialect, MAP_PLACES | MAP_IN_OUTPUT));
	if (judge->is_oversized)
		return (false);
	if (output_refuses(judge, TEXT_REACH))
		return (decide_on_refusal(judge));
	if (echo->error.kind != ERROR_NONE)
		return (decide_by(judge, VERDICT_BAD_ECHO, "echo: ", &echo->error));
	if (echo->dialect.rules & ~judge->dialect->rules & RULE_FLYIN)
		return (decide(judge, VERDICT_BAD_ECHO, ERROR_INVALID,
				"echo: a Fly-in map, where the map is lem-in's"));
	if (echo->warning.kind != ERROR_NONE && judge->bounds.is_all_valid)
		return (decide_by(judge, VERDICT_BAD_ECHO, "echo: ", &echo->warning));
	return (check_echo(&judge->checker, &echo->colony)
		|| decide(judge, VERDICT_BAD_ECHO, ERROR_INVALID, ""));
}

/* A refusal is right exactly when the true map has no solution. */
bool	reach_moves_by_true_map(t_judge *judge)
{
	t_opening	opening;

	solve_unless_moves(judge, TEXT_REACH);
	if (judge->outcome == ERROR_UNSOLVABLE && output_refuses(judge, ECHO_REACH))
		return (decide(judge, VERDICT_RIGHT_REFUSAL, ERROR_NONE, ""));
	if (judge->outcome == ERROR_UNSOLVABLE)
		return (decide_missing_refusal(judge));
	judge_adopt_map(judge);
	opening = output_opening(judge);
	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, ERROR_INVALID,
				"the input is empty"));
	if (opening == OPENS_WITH_MAP)
		return (pass_echo(judge));
	return (!output_refuses(judge, TEXT_REACH)
		|| decide_on_refusal(judge));
}
