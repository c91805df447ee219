/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "trial.h"

static bool	hear_on_true_map(t_trial *trial)
{
	const bool		valid = trial_read_true_map(trial);
	const t_opening	opening = output_opening(trial);

	if (!valid && !trial->plan.schedule.too_large && output_refuses(trial))
	{
		trial->io->error.size = 0;
		ft_print(&trial->checker.verdict, "OK invalid map");
		return (false);
	}
	if (!valid)
		return (trial_fail_with_refusal(trial,
				"no ERROR for an invalid map: %v"));
	if (opening == OPENS_WITH_ERROR)
		return (check_fail(&trial->checker, "the solver refuses a valid map"));
	if (opening == OPENS_EMPTY)
		return (check_fail(&trial->checker, "the input is empty"));
	return (opening == OPENS_WITH_MOVES || trial_read_echo(trial));
}

/* Moves on a map with no solution are still played, up to their foul. */
static bool	hear_on_echo(t_trial *trial)
{
	const t_opening	opening = output_opening(trial);

	if (opening == OPENS_EMPTY)
		return (check_fail(&trial->checker, "the input is empty"));
	if (opening == OPENS_WITH_ERROR)
		return (check_fail(&trial->checker, "the solver says ERROR; to judge "
				"that, give the map with --map-fd 3 3< map"));
	if (opening == OPENS_WITH_MOVES)
		return (check_fail(&trial->checker, "moves with no map before them; "
				"give it with --map-fd 3 3< map"));
	if (trial_read_map(trial, &trial->io->in, MAP_BEFORE_MOVES))
		return (true);
	if (!trial->plan.colony || trial->plan.schedule.too_large
		|| trial_is_bare(trial))
		return (trial_fail_with_refusal(trial, "map: %v"));
	trial->io->error.size = 0;
	trial_adopt_map(trial);
	return (true);
}

/* For a bare map, the plan's own moves become the input. */
static bool	solve_if_bare(t_trial *trial, size_t log_limit)
{
	t_writer		text;
	t_move_writer	writer;

	if (!trial->shows || trial->options->given[OPT_MAP_FD]
		|| !trial_is_bare(trial))
		return (true);
	if ((size_t)(2 * trial->plan.moves + trial->plan.turns) > log_limit)
		return (trial_refuse_length(trial, trial->plan.moves,
				trial->plan.turns));
	ft_writer_open(&text, &trial->io->pool, FT_KEEP);
	writer = moves_writer(&text, trial->plan.colony,
			trial->options->dialect.ant_letter);
	plan_print_moves(&trial->plan, &trial->io->pool, &writer);
	ft_read_back(&trial->io->in, &text);
	return (true);
}

/* The planner's optimum is reported only with its proof verified. */
static void	replay(t_trial *trial)
{
	const t_run		*run = &trial->judgement->run;
	t_move_reader	reader;

	if (run->optimum > 0 && !colony_changes(trial->plan.colony)
		&& !check_proof(&trial->checker, trial->plan.flow.tolls, run->optimum))
		ft_refuse(trial->io, "lem-in's own proof fails on this map, which is "
			"a fault in lem-in");
	reader.in = &trial->io->in;
	reader.ant_letter = trial->options->dialect.ant_letter;
	reader.spaced_names = trial->options->dialect.rules & RULE_NAME_SPACE;
	reader.in_turn = false;
	if (check_moves(&trial->checker, &reader)
		&& trial->options->given[OPT_OPTIMAL] && run->turns > run->optimum)
		check_fail(&trial->checker,
			"turns=%l moves=%l optimum=%l: legal, but not the fewest turns",
			run->turns, run->moves, run->optimum);
	if (run->log.count > run->log_limit)
		trial_refuse_length(trial, run->moves, run->turns);
}

/* False, with a refusal, where there is no verdict: a limit was passed. */
bool	judge(t_judgement *judgement, t_io *io, const t_options *options,
		size_t log_limit)
{
	t_trial	trial;
	bool	has_moves;

	ft_zero(&trial, sizeof(trial));
	trial.io = io;
	trial.options = options;
	trial.judgement = judgement;
	trial.shows = log_limit > 0;
	judgement->has_map = false;
	checker_open(&trial.checker, &io->pool, &judgement->run);
	judgement->run.log_limit = log_limit;
	if (options->given[OPT_MAP_FD])
		has_moves = hear_on_true_map(&trial);
	else
		has_moves = hear_on_echo(&trial);
	if (has_moves && solve_if_bare(&trial, log_limit))
		replay(&trial);
	checker_close(&trial.checker);
	return (io->error.size == 0);
}
