/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef JUDGE_H
# define JUDGE_H

# include "core/plan.h"
# include "verify/rules.h"

/*
** From a solver's output, and maybe the true map, to a verdict. The judge reads
** the map, finds its optimum and has the checker play the moves:
**
**   judge = judge_new(&judgement, pool, settings);
**   judge_true_map(judge, &map_reader);         if there is one
**   judge_output(judge, &output_reader);
*/

/*
** LEGAL and RIGHT_REFUSAL pass. NONE is no verdict at all: a limit was passed.
** NEEDS_MAP is an output that can be judged only on the true map.
*/
typedef enum e_verdict_kind
{
	VERDICT_NONE,
	VERDICT_LEGAL,
	VERDICT_RIGHT_REFUSAL,
	VERDICT_NOT_OPTIMAL,
	VERDICT_FOUL,
	VERDICT_BAD_PROOF,
	VERDICT_BAD_ECHO,
	VERDICT_BAD_MAP,
	VERDICT_WRONG_REFUSAL,
	VERDICT_MISSING_REFUSAL,
	VERDICT_EMPTY,
	VERDICT_NEEDS_MAP
}	t_verdict_kind;

/*
** `optimum` is -1 where it is not known, or the colony is not `solvable`.
** `proved`: the output's own proof holds. `error` says why a verdict
** does not pass.
*/
typedef struct s_verdict
{
	t_verdict_kind	kind;
	t_score			score;
	int64_t			optimum;
	bool			solvable;
	bool			proved;
	t_error			error;
}	t_verdict;

/*
** `shows` and `explains` both need the moves logged, up to `log_limit`. With
** `shows` the map keeps its places and comments, a longer log has no verdict,
** and a map with nothing after it is given the optimal plan's moves.
** There is no verdict either on a map that does not pass `fits`.
** `holds_links` is the checker's, and under it the optimum is not known.
*/
typedef struct s_judge_settings
{
	const t_dialect	*dialect;
	bool			wants_optimal;
	bool			holds_links;
	bool			skips_text;
	bool			explains;
	bool			shows;
	size_t			log_limit;
	t_size_check	fits;
}	t_judge_settings;

/* The log of the longest run that is explained: 2^24 entries. */
# define EXPLAIN_LOG_LIMIT 16777216

/*
** The turns that a legal run loses by its `schedule` and by its `routes`, and
** the reasons in lines of `words`. Those from `causes_at` on name likely
** mistakes. None is given on a changing colony, without an optimum, or past the
** log's limit.
*/
typedef struct s_explanation
{
	bool		is_given;
	int64_t		schedule;
	int64_t		routes;
	t_writer	words;
	size_t		causes_at;
}	t_explanation;

/*
** `map` is the true map where there is one, else the echo; `has_map` says that
** moves can be played on it. `tolls` are those of the output's proof, or NULL.
** `optimal_plan` is NULL unless it had to be made, and `optimal_log` is its log
** where a longer run is to be shown.
** `has_echo` and `has_moves` say what the output holds, legal or not.
*/
typedef struct s_judgement
{
	t_verdict		verdict;
	t_map			map;
	bool			has_map;
	bool			has_echo;
	bool			has_moves;
	bool			is_own_plan;
	t_explanation	explanation;
	t_tolls			*tolls;
	t_log			log;
	const t_plan	*optimal_plan;
	t_log			optimal_log;
}	t_judgement;

typedef struct s_judge	t_judge;

t_judge	*judge_new(t_judgement *judgement, t_pool *pool,
			t_judge_settings settings);
void	judge_true_map(t_judge *judge, t_reader *map);

/* Finds the optimum now. Otherwise that waits until the output needs it. */
void	judge_solve(t_judge *judge);
void	judge_output(t_judge *judge, t_reader *output);

bool	verdict_passes(const t_verdict *verdict);

/*
** Gives the judgement its explanation. The run is legal, its log is whole, and
** the optimal plan is one of routes.
*/
void	explain_run(t_judgement *judgement, t_pool *pool,
			const t_plan *optimal);

#endif
