/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   refusal.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* What the solver said last, if that is no line of its echo. */
t_slice	solver_message(const t_grade *grade, t_pool *pool, t_slice map)
{
	const t_slice	err = last_line(without_colours(pool, grade->run.err));
	const t_slice	out = last_line(without_colours(pool, grade->run.out));

	if (err.size > 0 || ft_contains(map, text_of(pool, "%v", out)))
		return (err);
	return (out);
}

/*
** On a map with no solution there must be no move, and a message on either
** stream. Epitech asks for an exit status in its place.
*/
bool	assess_refusal(t_grade *grade, const t_grader *grader, t_slice map)
{
	const t_dialect	*dialect = &grader->options.dialect;
	const char		*wording = grader->school->refusal;
	const t_slice	message = solver_message(grade, grader->pool, map);
	const t_run		*run = &grade->run;

	ft_print(&grade->reason, "refused, rightly");
	if (message.size > 0)
		ft_print(&grade->reason, ": %q", message);
	if (grade->judgement.has_moves)
		return (fail_with(grade, FLAW_ACCEPTS_INVALID, "%v",
				error_text(&grade->judgement.verdict.error)));
	if (dialect->rules & RULE_ONE_STATUS)
		return (run->end.number == dialect->error_status
			|| fail_with(grade, FLAW_STATUS,
				"exit status %d for an invalid map, not %d", run->end.number,
				dialect->error_status));
	if (message.size == 0)
		return (fail_with(grade, FLAW_MESSAGE,
				"no ERROR for an invalid map, on either stream"));
	if (wording && !ft_contains(run->out, wording) && !ft_contains(run->err,
			wording))
		return (fail_with(grade, FLAW_MESSAGE, "the message is %q, not \"%s\"",
				message, wording));
	return (true);
}
