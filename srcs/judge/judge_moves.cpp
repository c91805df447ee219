/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge_moves.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* There is no verdict on a run that cannot be shown, whatever it had earned. */
static void	refuse_length(t_judge *judge, int64_t moves, int64_t turns)
{
	ft_writer_open(&judge->verdict->reason, judge->pool, FT_KEEP);
	decide(judge, VERDICT_NONE, "%l moves in %l turns are more than a page "
		"holds: twice the moves plus the turns may be %l", moves, turns,
		(int64_t)judge->settings.log_limit);
}

static bool	play_own_plan(t_judge *judge, t_replay *replay)
{
	t_playback	*playback;
	t_turn		turn;

	playback = plan_play(&judge->plan, judge->pool);
	while (plan_next_turn(playback, &turn))
	{
		if (!replay_turn(replay, turn))
			return (false);
	}
	return (true);
}

static bool	play_output(t_judge *judge, t_replay *replay)
{
	t_move_reader	reader;

	reader.in = judge->output;
	reader.ant_letter = judge->dialect->ant_letter;
	reader.spaced_names = judge->dialect->rules & RULE_NAME_SPACE;
	reader.in_turn = false;
	return (replay_text(replay, &reader, &judge->judgement->tolls));
}

/* Playing ends at a foul or at a bad toll line, and the checker says which. */
static void	play(t_judge *judge, bool own_plan)
{
	const t_score	*score = &judge->verdict->score;
	t_replay		*replay;
	bool			legal;

	replay = replay_new(&judge->checker, judge->dialect->ant_letter,
			&judge->judgement->log);
	if (own_plan)
		legal = play_own_plan(judge, replay) && replay_finish(replay);
	else
		legal = play_output(judge, replay) && replay_finish(replay);
	judge->verdict->score = replay_score(replay);
	judge->verdict->proved = legal && judge->judgement->tolls
		&& check_proof(&judge->checker, judge->judgement->tolls, score->turns);
	if (score->foul.turn > 0)
		decide(judge, VERDICT_FOUL, "");
	else if (judge->judgement->tolls && !judge->verdict->proved)
		decide(judge, VERDICT_BAD_PROOF, "");
	else if (judge->settings.wants_optimal && score->turns > judge->plan.turns)
		decide(judge, VERDICT_NOT_OPTIMAL, "turns=%l moves=%l optimum=%l: "
			"legal, but not the fewest turns", score->turns, score->moves,
			judge->plan.turns);
	else
		decide(judge, VERDICT_LEGAL, "");
}

/* The planner's optimum is reported only with its proof verified. */
void	judge_moves(t_judge *judge)
{
	const t_plan	*plan = &judge->plan;
	const t_score	*score = &judge->verdict->score;
	const size_t	limit = judge->settings.log_limit;
	const bool		own_plan = limit > 0 && !judge->has_true_map
		&& output_is_over(judge);

	if (own_plan && 2 * plan->moves + plan->turns > (int64_t)limit)
		refuse_length(judge, plan->moves, plan->turns);
	else if (plan->tolls && !check_proof(&judge->checker, plan->tolls,
			plan->turns))
		decide(judge, VERDICT_NONE, "; that is lem-in's own proof, so this is "
			"a fault in lem-in");
	else
		play(judge, own_plan);
	if (judge->judgement->log.entries.count > limit)
		refuse_length(judge, score->moves, score->turns);
}
