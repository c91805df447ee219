/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   by_echo.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* Where any output without moves is a refusal, it may as well be a bad map. */
static bool	decide_on_refusal(t_judge *judge)
{
	if (!refuses_silently(judge))
		return (decide(judge, VERDICT_NEEDS_MAP, ERROR_REFUSAL_WITHOUT_MAP,
				"the solver says ERROR"));
	if (judge->outcome != ERROR_UNSOLVABLE)
		return (decide(judge, VERDICT_NEEDS_MAP, ERROR_SILENCE_WITHOUT_MAP,
				"no moves follow the map"));
	judge->verdict->error.cause = judge->map_fault;
	return (decide(judge, VERDICT_BAD_MAP, ERROR_SILENCE_WITHOUT_MAP, "map: "));
}

static bool	shows_own_plan(t_judge *judge)
{
	return (judge->settings.shows
		&& judge->outcome != ERROR_UNSOLVABLE
		&& !judge->bounds.skipped_refusal && output_is_over(judge));
}

/* Moves on a map with no solution are still played, up to their foul. */
bool	reach_moves_by_echo(t_judge *judge)
{
	const t_opening	opening = output_opening(judge);

	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, ERROR_INVALID,
				"the input is empty"));
	if (opening == OPENS_WITH_MOVES)
		return (decide(judge, VERDICT_NEEDS_MAP, ERROR_MOVES_WITHOUT_MAP,
				"moves with no map before them"));
	judge_read_map(judge, judge->output, MAP_IN_OUTPUT);
	if (judge->is_oversized || !own_plan_may_fit(judge))
		return (false);
	solve_unless_moves(judge, TEXT_REACH);
	judge->judgement->has_echo = true;
	judge->judgement->is_own_plan = shows_own_plan(judge);
	if (!judge->judgement->is_own_plan && output_refuses(judge, TEXT_REACH))
		return (decide_on_refusal(judge));
	if (judge->outcome == ERROR_UNSOLVABLE
		&& (judge->judgement->map.error.kind != ERROR_NONE
			|| output_is_over(judge)))
		return (decide_by(judge, VERDICT_BAD_MAP, "map: ", judge->map_fault));
	judge_adopt_map(judge);
	return (true);
}
