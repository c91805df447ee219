/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   standings.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "marking.h"

static bool	has_number(t_slice text, int64_t wanted)
{
	int64_t	number;
	size_t	digits;

	while (text.size > 0)
	{
		digits = ft_count_digits(text);
		if (ft_parse_number(ft_take(text, digits), &number) == FT_NUMBER_OK
			&& number == wanted)
			return (true);
		text = ft_drop(text, digits + 1);
	}
	return (false);
}

/* Fly-in's subject asks that a message give the line. */
static bool	lacks_line(const t_grade *grade)
{
	const t_map	*map = &grade->judgement.map;

	return (map->dialect.rules & RULE_FLYIN && map->error.line > 0
		&& grade->flaw == FLAW_NONE
		&& !has_number(grade->run.out, map->error.line)
		&& !has_number(grade->run.log, map->error.line)
		&& !has_number(grade->run.err, map->error.line));
}

/* The note tells of the first failure, unless a later one is a crash. */
static void	standing_add(t_standing *standing, const t_section *section,
	const t_marking *marking)
{
	const t_grade	*grade = marking->grade;
	t_writer		why;

	standing->cases++;
	standing->most_over = ft_max(standing->most_over, turns_over(grade));
	standing->slowest = ft_max(standing->slowest, grade->run.end.microseconds);
	standing->unlocated += lacks_line(grade);
	ft_writer_open(&why, grade->reason.pool, FT_KEEP);
	if (section_accepts(section, grade, &why))
		return ;
	standing->failures++;
	if (standing->failures > 1 && (grade->flaw != FLAW_CRASH
			|| standing->flaw == FLAW_CRASH))
		return ;
	standing->flaw = grade->flaw;
	ft_message_open(&standing->note, standing->note_text, SHEET_NOTE_SIZE);
	ft_put_escaped(&standing->note, ft_take(ft_string(marking->test->name),
			FT_QUOTE_LIMIT + FT_QUOTE_LIMIT));
	ft_print(&standing->note, ": %v", ft_written(&why));
}

void	sheet_add(t_grader *grader, const t_test *test, const t_grade *grade)
{
	const t_marking	marking = {grader->sheet, test, grade};
	size_t			at;

	at = 0;
	while (grader->sheet && grader->sheet[at].heading)
	{
		if (section_takes(&marking, grader->sheet + at))
			standing_add(grader->standings + at, grader->sheet + at, &marking);
		at++;
	}
}
