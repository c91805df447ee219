/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   verdict.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/*
** Settles the verdict, and returns false: there is nothing more to read. If the
** checker has found an error, that one stays.
*/
bool	decide(t_judge *judge, t_verdict_kind verdict, t_error_kind kind,
	const char *words)
{
	judge->verdict->kind = verdict;
	return (error_set(&judge->verdict->error, kind, "%s", words));
}

/* The same, where the reason is another error. */
bool	decide_by(t_judge *judge, t_verdict_kind verdict, const char *lead,
	const t_error *cause)
{
	judge->verdict->error.cause = cause;
	return (decide(judge, verdict, ERROR_INVALID, lead));
}

bool	verdict_passes(const t_verdict *verdict)
{
	return (verdict->kind == VERDICT_LEGAL
		|| verdict->kind == VERDICT_RIGHT_REFUSAL);
}

/* It takes the place of any foul that was found before the map was solved. */
bool	decide_missing_refusal(t_judge *judge)
{
	error_open(&judge->verdict->error, judge->pool);
	ft_zero(&judge->verdict->score, sizeof(t_score));
	judge->judgement->has_map = false;
	return (decide_by(judge, VERDICT_MISSING_REFUSAL,
			"no ERROR for an invalid map: ", judge->map_fault));
}
