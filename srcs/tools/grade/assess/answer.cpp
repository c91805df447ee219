/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   answer.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/*
** What the solver said last, if that is no line of its echo or of its banner.
*/
t_slice	solver_message(const t_run *run, const t_grader *grader, t_slice map)
{
	const t_slice	streams[] = {run->err, run->log, run->out};
	t_slice			line;
	const char		*said;
	size_t			at;

	at = 0;
	while (at < sizeof(streams) / sizeof(*streams))
	{
		line = last_line(without_colours(grader->pool, streams[at]));
		said = text_of(grader->pool, "%v", line);
		if (line.size > 0 && (at == 0 || !ft_contains(map, said))
			&& !is_in_banner(grader, line))
			return (line);
		at++;
	}
	return (ft_string(""));
}

/*
** On a map with no solution there must be no move, and a message on either
** stream. Epitech asks for an exit status in its place.
*/
bool	assess_refusal(t_grade *grade, const t_grader *grader, t_slice map)
{
	const t_dialect	*dialect = &grader->options.dialect;
	const char		*wording = grader->school->refusal;
	const t_slice	message = solver_message(&grade->run, grader, map);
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
	if (wording && !ft_contains(run->out, wording)
		&& !ft_contains(run->log, wording) && !ft_contains(run->err, wording))
		return (fail_with(grade, FLAW_WORDING, "the message is %q, not \"%s\"",
				message, wording));
	return (true);
}

static bool	fail_by_refusal(t_grade *grade, t_slice message)
{
	const char	letter = grade->judgement.map.dialect.ant_letter;

	if (message.size > 0 && *message.data != letter && moves_label_size(message,
			*message.data) > 0)
		return (fail_with(grade, FLAW_FOUL, "%q is no move: in this dialect "
				"they begin with %c (--dialect names another)", message,
				letter));
	if (message.size > 0)
		return (fail_with(grade, FLAW_REFUSES_VALID,
				"the solver refuses a valid map: %q", message));
	if (grade->run.out.size > 0)
		return (fail_with(grade, FLAW_REFUSES_VALID,
				"no moves follow the map (exit status %d)",
				grade->run.end.number));
	return (fail_with(grade, FLAW_REFUSES_VALID,
			"exit status %d, nothing on standard output",
			grade->run.end.number));
}

/* On a map that has a solution the moves must be legal. */
bool	assess_moves(t_grade *grade, const t_grader *grader, t_slice map)
{
	const t_verdict	*verdict = &grade->judgement.verdict;

	if (verdict->kind != VERDICT_LEGAL && !grade->judgement.has_moves)
		return (fail_by_refusal(grade, solver_message(&grade->run, grader,
					map)));
	if (verdict->kind == VERDICT_BAD_ECHO)
		return (fail_with(grade, FLAW_ECHO, "%v", error_text(&verdict->error)));
	if (verdict->kind != VERDICT_LEGAL)
		return (fail_with(grade, FLAW_FOUL, "%v", error_text(&verdict->error)));
	if (grader->options.dialect.rules & RULE_ONE_STATUS && grade->run.end.number
		!= 0)
		return (fail_with(grade, FLAW_STATUS,
				"exit status %d for a valid map, not 0",
				grade->run.end.number));
	return (true);
}

bool	assess_turns(t_grade *grade)
{
	const t_verdict	*verdict = &grade->judgement.verdict;

	ft_print(&grade->reason, "turns=%l", verdict->score.turns);
	if (verdict->optimum >= 0)
		ft_print(&grade->reason, " optimum=%l", verdict->optimum);
	if (turns_over(grade) > 0)
		grade->flaw = FLAW_LONGER;
	return (grade->flaw == FLAW_NONE);
}
