/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge_map.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* Reads the map that the moves are judged on, and finds its optimum. */
void	judge_read_map(t_judge *judge, t_reader *reader, int flags)
{
	t_map		*map;
	t_plan_goal	goal;

	map = &judge->judgement->map;
	if (judge->settings.log_limit > 0)
		flags |= MAP_PLACES | MAP_COMMENTS;
	judge->map_is_read = map_read(map, judge->pool,
			map_source(reader, judge->settings.dialect, flags));
	judge->dialect = &map->dialect;
	judge->outcome = OUTCOME_UNSOLVABLE;
	judge->map_fault = ft_written(&map->error);
	if (!judge->map_is_read)
		return ;
	goal = plan_default_goal();
	goal.wants_tolls = true;
	judge->outcome = plan_make(&judge->plan, judge->pool, &map->colony, goal);
	judge->verdict->solvable = judge->outcome != OUTCOME_UNSOLVABLE;
	if (judge->outcome != OUTCOME_SOLVED)
		map_explain_end(map, &judge->plan.reason);
	else if (!judge->settings.holds_links)
		judge->verdict->optimum = judge->plan.turns;
	judge->map_fault = ft_written(&judge->plan.reason);
}

/* From here on the output is held against the map that was read. */
static void	adopt_map(t_judge *judge)
{
	judge->judgement->has_map = true;
	checker_open(&judge->checker, judge->pool, &judge->judgement->map.colony,
		&judge->verdict->reason);
	judge->checker.holds_links = judge->settings.holds_links;
}

/* Only compared with the true map; invalid lines must be that map's own. */
static bool	pass_echo(t_judge *judge)
{
	t_map	echo;

	if (!map_read(&echo, judge->pool, map_source(judge->output,
				judge->dialect, MAP_PLACES | MAP_BEFORE_MOVES)))
		return (decide(judge, VERDICT_BAD_ECHO, "echo: %v",
				ft_written(&echo.error)));
	if (echo.colony.flyin && !judge->checker.colony->flyin)
		return (decide(judge, VERDICT_BAD_ECHO,
				"echo: a Fly-in map, where the map is lem-in's"));
	if (echo.warning.size > 0 && judge->judgement->map.warning.size == 0)
		return (decide(judge, VERDICT_BAD_ECHO, "echo: %v",
				ft_written(&echo.warning)));
	return (check_echo(&judge->checker, &echo.colony)
		|| decide(judge, VERDICT_BAD_ECHO, ""));
}

/* A refusal is right exactly when the true map has no solution. */
bool	reach_moves_by_true_map(t_judge *judge)
{
	const t_opening	opening = output_opening(judge);

	if (judge->outcome == OUTCOME_PAST_LIMIT)
		return (decide(judge, VERDICT_NONE, "%v", judge->map_fault));
	if (judge->outcome == OUTCOME_UNSOLVABLE && output_refuses(judge))
		return (decide(judge, VERDICT_RIGHT_REFUSAL, ""));
	if (judge->outcome == OUTCOME_UNSOLVABLE)
		return (decide(judge, VERDICT_MISSING_REFUSAL,
				"no ERROR for an invalid map: %v", judge->map_fault));
	adopt_map(judge);
	if (opening == OPENS_WITH_ERROR)
		return (decide(judge, VERDICT_WRONG_REFUSAL,
				"the solver refuses a valid map"));
	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, "the input is empty"));
	return (opening == OPENS_WITH_MOVES || pass_echo(judge));
}

/* Moves on a map with no solution are still played, up to their foul. */
bool	reach_moves_by_echo(t_judge *judge)
{
	const t_opening	opening = output_opening(judge);

	if (opening == OPENS_EMPTY)
		return (decide(judge, VERDICT_EMPTY, "the input is empty"));
	if (opening == OPENS_WITH_ERROR)
		return (decide(judge, VERDICT_NEEDS_MAP, "the solver says ERROR; to "
				"judge that, give the map with --map-fd 3 3< map"));
	if (opening == OPENS_WITH_MOVES)
		return (decide(judge, VERDICT_NEEDS_MAP, "moves with no map before "
				"them; give it with --map-fd 3 3< map"));
	judge_read_map(judge, judge->output, MAP_BEFORE_MOVES);
	if (judge->outcome == OUTCOME_PAST_LIMIT)
		return (decide(judge, VERDICT_NONE, "%v", judge->map_fault));
	if (judge->outcome == OUTCOME_UNSOLVABLE
		&& (!judge->map_is_read || output_is_over(judge)))
		return (decide(judge, VERDICT_BAD_MAP, "map: %v", judge->map_fault));
	adopt_map(judge);
	return (true);
}
