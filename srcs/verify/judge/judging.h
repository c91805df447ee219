/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judging.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef JUDGING_H
# define JUDGING_H

# include "extensions/solvers.h"
# include "verify/judge.h"
# include "verify/proof.h"

/* How far a refusal is looked for: after an echo, 16 MiB; among text, 1 MiB. */
# define ECHO_REACH 16777216
# define TEXT_REACH 1048576

/* How a solver's output begins. A remark is a refusal, or comments alone. */
typedef enum e_opening
{
	OPENS_EMPTY,
	OPENS_WITH_REMARK,
	OPENS_WITH_TEXT,
	OPENS_WITH_MOVES,
	OPENS_WITH_MAP
}	t_opening;

/*
** `dialect` is the settings' until there is a map, and then that map's.
** `outcome` is the kind of the plan's error, once it `is_solved`. A map that
** cannot be read counts as ERROR_UNSOLVABLE. `map_fault` is the error of
** either. `bounds` are those of the map that was read last.
*/
struct s_judge
{
	t_pool				*pool;
	t_judge_settings	settings;
	t_judgement			*judgement;
	t_verdict			*verdict;
	t_reader			*output;
	const t_dialect		*dialect;
	bool				has_true_map;
	bool				is_oversized;
	bool				is_solved;
	t_error_kind		outcome;
	const t_error		*map_fault;
	t_map_bounds		bounds;
	t_plan				plan;
	t_checker			checker;
};

bool		decide(t_judge *judge, t_verdict_kind verdict, t_error_kind kind,
				const char *words);
bool		decide_by(t_judge *judge, t_verdict_kind verdict, const char *lead,
				const t_error *cause);
bool		decide_missing_refusal(t_judge *judge);

t_opening	output_opening(t_judge *judge);
bool		refuses_silently(const t_judge *judge);
bool		output_refuses(t_judge *judge, size_t reach);
bool		output_is_over(t_judge *judge);

void		judge_read(t_judge *judge, t_map *map, t_map_source source);
void		judge_read_map(t_judge *judge, t_reader *reader, int flags);
void		solve_unless_moves(t_judge *judge, size_t reach);
bool		refuse_length(t_judge *judge);
bool		plan_may_fit(const t_judge *judge);
bool		own_plan_may_fit(t_judge *judge);
void		judge_adopt_map(t_judge *judge);
void		play_run(t_judge *judge);
void		log_optimal_plan(t_judge *judge);
bool		reach_moves_by_true_map(t_judge *judge);
bool		reach_moves_by_echo(t_judge *judge);
void		judge_moves(t_judge *judge);

#endif
