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

/* There is no verdict on a run that cannot be shown, whatever it had earned. */
static bool	refuse_length(t_judge *judge)
{
	judge->verdict->kind = VERDICT_NONE;
	error_open(&judge->verdict->error, judge->pool);
	return (error_set(&judge->verdict->error, ERROR_PAST_LIMIT,
			"the run is longer than a page holds: twice the moves plus the "
			"turns may be %l", (int64_t)judge->settings.log_limit));
}

/* The planner's optimum is used only with its proof verified. */
static bool	may_play(t_judge *judge)
{
	const t_plan	*plan = &judge->plan;
	const bool		own_plan = judge->judgement->is_own_plan;

	if (own_plan && judge->outcome == ERROR_PAST_LIMIT)
		return (decide_by(judge, VERDICT_NONE, "", judge->map_fault));
	if (own_plan
		&& 2 * plan->moves + plan->turns > (int64_t)judge->settings.log_limit)
		return (refuse_length(judge));
	if (judge->outcome != ERROR_NONE
		|| check_proof(&judge->checker, &plan->tolls, plan->turns))
		return (true);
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

void	judge_moves(t_judge *judge)
{
	const t_log	*log = &judge->judgement->log;

	if (!may_play(judge))
		return ;
	play_run(judge);
	if (judge->verdict->kind == VERDICT_LEGAL)
		compare_with_optimum(judge);
	if (judge->settings.shows && log->entries.count > log->limit)
		refuse_length(judge);
}
