/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   play_run.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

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
	reader.spaced_names = judge->dialect->rules & RULE_NAME_SPACE
		&& !judge->checker.colony->flyin;
	reader.skips_text = judge->settings.skips_text;
	reader.in_turn = false;
	reader.gained_at = judge->output->taken;
	return (replay_text(replay, &reader, &judge->judgement->tolls));
}

/* Such a proof is left aside, and the verdict is on the moves alone. */
static bool	is_too_long_to_sweep(const t_judge *judge)
{
	const t_colony	*colony = judge->checker.colony;
	const t_tolls	*tolls = judge->judgement->tolls;

	return (tolls && !tolls->amounts && colony_is_timed(colony)
		&& judge->verdict->score.turns > CELL_LIMIT / colony->rooms);
}

/* Playing ends at a foul or at a bad toll line, and the checker says which. */
void	play_run(t_judge *judge)
{
	const t_score	*score = &judge->verdict->score;
	t_replay		*replay;
	bool			legal;

	replay = replay_new(&judge->checker, judge->dialect->ant_letter,
			&judge->judgement->log);
	if (judge->judgement->is_own_plan)
		legal = play_own_plan(judge, replay) && replay_finish(replay);
	else
		legal = play_output(judge, replay) && replay_finish(replay);
	judge->verdict->score = replay_score(replay);
	if (legal && is_too_long_to_sweep(judge))
		judge->judgement->tolls = NULL;
	judge->verdict->proved = legal && judge->judgement->tolls
		&& check_proof(&judge->checker, judge->judgement->tolls, score->turns);
	if (score->foul.turn > 0)
		decide(judge, VERDICT_FOUL, "");
	else if (judge->judgement->tolls && !judge->verdict->proved)
		decide(judge, VERDICT_BAD_PROOF, "");
	else
		decide(judge, VERDICT_LEGAL, "");
}

/* A plan that is too long for the log is left out. */
void	log_optimal_plan(t_judge *judge)
{
	t_log	*log;

	log = &judge->judgement->optimal_log;
	log->limit = judge->settings.log_limit;
	if (2 * judge->plan.moves + judge->plan.turns <= (int64_t)log->limit)
		play_own_plan(judge, replay_new(&judge->checker,
				judge->dialect->ant_letter, log));
}
