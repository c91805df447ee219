/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge_moves.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

static bool	may_play_own_plan(t_judge *judge)
{
	if (judge->outcome == ERROR_PAST_LIMIT)
		return (decide_by(judge, VERDICT_NONE, "", judge->map_fault));
	return (plan_may_fit(judge) || refuse_length(judge));
}

/*
** A run whose own proof holds is the optimum. Otherwise the planner's is used,
** with its proof verified.
*/
static bool	find_optimum(t_judge *judge)
{
	const t_plan	*plan = &judge->plan;

	if (judge->verdict->proved && !judge->is_solved
		&& !judge->settings.explains)
	{
		judge->plan.turns = judge->verdict->score.turns;
		if (!judge->settings.holds_links)
			judge->verdict->optimum = plan->turns;
		return (true);
	}
	judge_solve(judge);
	if (judge->outcome == ERROR_NONE)
		judge->judgement->optimal_plan = plan;
	if (judge->outcome != ERROR_NONE || check_proof(&judge->checker,
			&plan->tolls, plan->turns))
		return (true);
	judge->verdict->kind = VERDICT_NONE;
	ft_print(&judge->verdict->error.words,
		"; that is lem-in's own proof, so this is a fault in lem-in");
	return (false);
}

static void	compare_with_optimum(t_judge *judge)
{
	const t_score	*score = &judge->verdict->score;
	const t_log		*log = &judge->judgement->log;

	if (judge->settings.explains && judge->verdict->optimum > 0
		&& judge->plan.routes && log->entries.count <= log->limit)
		explain_run(judge->judgement, judge->pool, &judge->plan);
	if (judge->settings.shows && judge->verdict->optimum >= 0
		&& score->turns > judge->verdict->optimum)
		log_optimal_plan(judge);
	if (!judge->settings.wants_optimal)
		return ;
	if (judge->outcome == ERROR_PAST_LIMIT)
		decide_by(judge, VERDICT_NONE, "", judge->map_fault);
	else if (score->turns > judge->plan.turns)
	{
		judge->verdict->kind = VERDICT_NOT_OPTIMAL;
		error_set(&judge->verdict->error, ERROR_INVALID,
			"turns=%l moves=%l optimum=%l: legal, but not the fewest turns",
			score->turns, score->moves, judge->plan.turns);
	}
}

/* Our own plan shows the proof that find_optimum has verified. */
void	judge_moves(t_judge *judge)
{
	const t_log	*log = &judge->judgement->log;

	if (judge->judgement->is_own_plan && !may_play_own_plan(judge))
		return ;
	play_run(judge);
	if (find_optimum(judge) && judge->verdict->kind == VERDICT_LEGAL)
		compare_with_optimum(judge);
	if (judge->judgement->is_own_plan && judge->verdict->kind == VERDICT_LEGAL)
	{
		judge->judgement->tolls = &judge->plan.tolls;
		judge->verdict->proved = true;
	}
	if (judge->settings.shows && log->entries.count > log->limit)
		refuse_length(judge);
}
