/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marking.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "marking.h"

static bool	is_named_for(const t_section *section, const t_test *test)
{
	return (section->own && (ft_contains(ft_string(test->name), section->own)
			|| ft_contains(test->folder, section->own)));
}

/* A map of the user's goes by its validity, and then by its name. */
bool	section_takes(const t_marking *marking, const t_section *section)
{
	const t_section	*other = marking->sheet;

	if (marking->test->row)
		return (section_lists(section, marking->test->row->name));
	if (!section->own)
		return (false);
	if (!marking->grade->is_valid)
		return (ft_is(ft_string(section->own), OWN_INVALID));
	if (!ft_is(ft_string(section->own), OWN_OTHERS))
		return (ft_is(ft_string(section->own), OWN_VALID)
			|| is_named_for(section, marking->test));
	while (other->heading && !is_named_for(other, marking->test))
		other++;
	return (!other->heading);
}

/* A forged echo is no mere lack of one: it leaves no run to count. */
static bool	is_tolerated(const t_section *section, const t_grade *grade)
{
	if (grade->flaw == FLAW_NONE || grade->flaw == FLAW_LONGER)
		return (true);
	return (section->tolerated >> grade->flaw & 1 && (grade->flaw != FLAW_ECHO
			|| grade->judgement.verdict.kind == VERDICT_LEGAL));
}

/* False, with the reason in `why`, where the case fails the section. */
bool	section_accepts(const t_section *section, const t_grade *grade,
	t_writer *why)
{
	const t_verdict	*verdict = &grade->judgement.verdict;

	if (!is_tolerated(section, grade))
		return (ft_fail(why, "%s: %v", result_name(grade->flaw),
				ft_written(&grade->reason)));
	if (turns_over(grade) > 0 && verdict->score.turns > section_turns(section,
			verdict->optimum))
		return (ft_fail(why, "%n, where %l are allowed", verdict->score.turns,
				"turn", section_turns(section, verdict->optimum)));
	if (section->seconds > 0
		&& grade->run.end.microseconds > (int64_t)section->seconds
		* MICROSECONDS)
		return (ft_fail(why, "%l ms", grade->run.end.microseconds / 1000));
	if (section->bar == BAR_NO_DEAD_END && !grade->config.is_perfect
		&& grade->audit.avoidable > 0)
		return (ft_fail(why, "%n", grade->audit.avoidable, "dead end"));
	return (true);
}

const t_section	*sheet_fault(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	const t_marking	marking = {grader->sheet, test, grade};
	const t_section	*section = grader->sheet;
	t_writer		why;

	ft_writer_open(&why, grader->pool, FT_KEEP);
	while (section && section->heading)
	{
		if (section_decides(section) && section_takes(&marking, section)
			&& !section_accepts(section, grade, &why))
			return (section);
		section++;
	}
	return (NULL);
}
