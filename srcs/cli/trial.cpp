/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trial.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:22:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:22:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "trial.h"

/* From here on the moves are judged on the map that was read. */
void	trial_adopt_map(t_trial *trial)
{
	checker_use(&trial->checker, &trial->judgement->map.colony);
	trial->judgement->has_map = true;
}

bool	trial_refuse_length(t_trial *trial, int64_t moves, int64_t turns)
{
	return (ft_refuse(trial->io, "%l moves in %l turns are more than a page "
			"holds: twice the moves plus the turns may be %l", moves, turns,
			(int64_t)trial->judgement->run.log_limit));
}

/* Moves the refusal, as %v, into a verdict. A limit stays a refusal. */
bool	trial_fail_with_refusal(t_trial *trial, const char *format)
{
	if (trial->plan.schedule.too_large)
		return (false);
	check_fail(&trial->checker, format, ft_refusal(trial->io));
	trial->io->error.size = 0;
	return (false);
}
