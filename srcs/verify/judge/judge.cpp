/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   judge.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

t_judge	*judge_new(t_judgement *judgement, t_pool *pool,
	t_judge_settings settings)
{
	t_judge	*judge;

	ft_zero(judgement, sizeof(*judgement));
	error_open(&judgement->verdict.error, pool);
	judgement->verdict.score.foul.room = NO_ROOM;
	judgement->verdict.optimum = -1;
	judgement->log.limit = settings.log_limit;
	judge = (t_judge *)ft_alloc_zero(pool, 1, sizeof(t_judge));
	judge->pool = pool;
	judge->settings = settings;
	judge->bounds.fits = settings.fits;
	judge->dialect = settings.dialect;
	judge->judgement = judgement;
	judge->verdict = &judgement->verdict;
	return (judge);
}

void	judge_true_map(t_judge *judge, t_reader *map)
{
	judge->has_true_map = true;
	judge_read_map(judge, map, MAP_PLACES);
}

/* What comes before the moves may settle the verdict; if not, they do. */
void	judge_output(t_judge *judge, t_reader *output)
{
	bool	at_moves;

	if (judge->is_oversized)
		return ;
	judge->output = output;
	if (judge->has_true_map)
		at_moves = reach_moves_by_true_map(judge);
	else
		at_moves = reach_moves_by_echo(judge);
	if (at_moves)
		judge_moves(judge);
	else if (judge->verdict->kind == VERDICT_BAD_ECHO)
		judge_solve(judge);
	if (judge->has_true_map && judge->outcome == ERROR_UNSOLVABLE
		&& judge->verdict->kind != VERDICT_RIGHT_REFUSAL)
		decide_missing_refusal(judge);
}
