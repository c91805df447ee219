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
		return (decide(judge, VERDICT_NEEDS_MAP, "the solver says ERROR; to "
				"judge that, give the map with --map-fd 3 3< map"));
	if (judge->outcome == OUTCOME_UNSOLVABLE)
		return (decide(judge, VERDICT_BAD_MAP, "map: %v; to judge that as a "
				"refusal, give the map with --map-fd 3 3< map",
				judge->map_fault));
	return (decide(judge, VERDICT_NEEDS_MAP, "no moves follow the map; to "
			"judge that as a refusal, give the map with --map-fd 3 3< map"));
}

static bool	shows_own_plan(t_judge *judge)
{
	return (judge->settings.shows && judge->map_is_read
		&& judge->outcome != OUTCOME_UNSOLVABLE
		&& !judge->judgement->map.skipped_refusal && output_is_over(judge));
}

/* Moves on a map with no solution are still played, up to their foul. */
bool	reach_moves_by_echo(t_judge *judge)
{
	const t_opening	opening = output_opening(judge);
	t_judgement		*judgement;

	judgement = judge->judgement;
	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, "the input is empty"));
	if (opening == OPENS_WITH_MOVES)
		return (decide(judge, VERDICT_NEEDS_MAP, "moves with no map before "
				"them; give it with --map-fd 3 3< map"));
	judge_read_map(judge, judge->output, MAP_BEFORE_MOVES);
	if (judge->is_oversized)
		return (false);
	judgement->has_echo = true;
	judgement->is_own_plan = shows_own_plan(judge);
	if (!judgement->is_own_plan && output_refuses(judge, &judgement->map,
			TEXT_REACH))
		return (decide_on_refusal(judge));
	if (judge->outcome == OUTCOME_UNSOLVABLE
		&& (!judge->map_is_read || output_is_over(judge)))
		return (decide(judge, VERDICT_BAD_MAP, "map: %v", judge->map_fault));
	judge_adopt_map(judge);
	return (true);
}
