/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge_map.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* A map that is too large to show settles the verdict, whatever else it is. */
void	judge_read(t_judge *judge, t_map *map, t_map_source source)
{
	if (judge->settings.shows)
		source.flags |= MAP_PLACES | MAP_COMMENTS;
	map_read_within(map, judge->pool, source, &judge->bounds);
	judge->is_oversized = map->error.kind == ERROR_TOO_LARGE_TO_SHOW;
	if (judge->is_oversized)
		decide_by(judge, VERDICT_NONE, "", &map->error);
}

/* Reads the map that the moves are judged on. */
void	judge_read_map(t_judge *judge, t_reader *reader, int flags)
{
	t_map	*map;

	map = &judge->judgement->map;
	judge_read(judge, map, map_source(reader, judge->settings.dialect, flags));
	judge->dialect = &map->dialect;
	judge->map_fault = &map->error;
	judge->is_solved = map->error.kind != ERROR_NONE;
	judge->verdict->solvable = !judge->is_solved;
	if (judge->is_solved)
		judge->outcome = ERROR_UNSOLVABLE;
}

void	judge_solve(t_judge *judge)
{
	const t_map	*map = &judge->judgement->map;
	t_plan_goal	goal;

	if (judge->is_solved)
		return ;
	judge->is_solved = true;
	goal = plan_default_goal();
	goal.wants_tolls = true;
	plan_make(&judge->plan, judge->pool, &map->colony, goal);
	judge->outcome = judge->plan.error.kind;
	judge->verdict->solvable = judge->outcome != ERROR_UNSOLVABLE;
	if (judge->outcome != ERROR_NONE)
		map_explain_end(map, &judge->plan.error);
	else if (!judge->settings.holds_links)
		judge->verdict->optimum = judge->plan.turns;
	judge->map_fault = &judge->plan.error;
}

/* An output with moves may bring a proof, and then nothing need be solved. */
void	solve_unless_moves(t_judge *judge, size_t reach)
{
	if (!judge->is_solved && !moves_look_ahead(judge->output,
			judge->dialect->ant_letter, reach).has_move)
		judge_solve(judge);
}

/* From here on the output is held against the map that was read. */
void	judge_adopt_map(t_judge *judge)
{
	judge->judgement->has_map = true;
	checker_open(&judge->checker, judge->pool, &judge->judgement->map,
		&judge->verdict->error);
	judge->checker.holds_links = judge->settings.holds_links;
}
