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

/* A network is shown by its loads, and may have too many ants to follow. */
static bool	play_own_plan(t_judge *judge, t_replay *replay)
{
	const bool	by_loads = judge->checker.colony->is_directed;
	t_playback	*playback;
	t_turn		turn;

	playback = plan_play(&judge->plan);
	while (plan_next_turn(playback, &turn))
	{
		if (by_loads)
			replay_loads(replay, turn);
		else if (!replay_turn(replay, turn))
			return (false);
	}
	return (by_loads || replay_finish(replay));
}

/* A toll before `#proof` is only a comment. */
static bool	play_token(t_judge *judge, t_replay *replay, const t_token *token)
{
	t_tolls	**tolls;

	tolls = &judge->judgement->tolls;
	if (token->kind == TOKEN_TOLL || token->kind == TOKEN_TIMED_TOLL)
		return (!*tolls || proof_add_toll(&judge->checker, token, *tolls));
	if (token->kind != TOKEN_PROOF)
		return (replay_token(replay, token));
	if (!*tolls)
		*tolls = (t_tolls *)ft_alloc_zero(judge->pool, 1, sizeof(t_tolls));
	return (true);
}

/* A run that is to be shown is played no further than its log goes. */
static bool	play_output(t_judge *judge, t_replay *replay)
{
	const t_log		*log = &judge->judgement->log;
	t_move_reader	reader;
	t_token			token;

	reader.in = judge->output;
	reader.ant_letter = judge->dialect->ant_letter;
	reader.spaced_names = judge->dialect->rules & RULE_NAME_SPACE;
	reader.skips_text = judge->settings.skips_text;
	reader.in_turn = false;
	reader.gained_at = judge->output->taken;
	moves_next(&reader, &token);
	while (token.kind != TOKEN_END && play_token(judge, replay, &token)
		&& !(judge->settings.shows && log->entries.count > log->limit))
		moves_next(&reader, &token);
	return (token.kind == TOKEN_END);
}

/*
** Playing ends at a foul or at a bad toll line, and the checker says which. A
** proof that is too long to sweep is left aside, and the verdict is on the
** moves alone.
*/
void	play_run(t_judge *judge)
{
	const t_colony	*colony = judge->checker.colony;
	t_score			*score;
	t_tolls			**tolls;
	t_replay		*replay;
	bool			legal;

	tolls = &judge->judgement->tolls;
	score = &judge->verdict->score;
	replay = replay_new(&judge->checker, score, &judge->judgement->log);
	if (judge->judgement->is_own_plan)
		legal = play_own_plan(judge, replay);
	else
		legal = play_output(judge, replay) && replay_finish(replay);
	if (legal && *tolls && proof_is_timed(colony, *tolls)
		&& proof_is_too_long(colony, score->turns))
		*tolls = NULL;
	judge->verdict->proved = legal && *tolls
		&& check_proof(&judge->checker, *tolls, score->turns);
	judge->verdict->kind = VERDICT_LEGAL;
	if (score->foul.turn > 0)
		judge->verdict->kind = VERDICT_FOUL;
	else if (*tolls && !judge->verdict->proved)
		judge->verdict->kind = VERDICT_BAD_PROOF;
}

/* A plan that is too long for the log is left out. */
void	log_optimal_plan(t_judge *judge)
{
	t_log	*log;
	t_score	score;

	ft_zero(&score, sizeof(score));
	log = &judge->judgement->optimal_log;
	log->limit = judge->settings.log_limit;
	if (plan_may_fit(judge))
		play_own_plan(judge, replay_new(&judge->checker, &score, log));
	if (log->entries.count > log->limit)
		log->legal = 0;
}
