/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   built_in_cases.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

/* A sample is one case, and any other row is one for each round. */
static int64_t	rounds_of(const t_grader *grader, const t_case_row *row)
{
	if (row->kind == KIND_SAMPLE)
		return (1);
	return (option_or(&grader->options, OPT_ROUNDS, 3));
}

static void	grade_row(t_grader *grader, const t_case_row *row)
{
	const int64_t	first = option_or(&grader->options, OPT_SEED, 1);
	const char		*name = row->name;
	t_test			test;
	int64_t			round;
	void			*mark;

	round = 0;
	while (round < rounds_of(grader, row) && round <= INT64_MAX - first)
	{
		mark = ft_pool_mark(grader->pool);
		if (row->kind != KIND_SAMPLE)
			name = text_of(grader->pool, "%s/seed-%l", row->name,
					first + round);
		if (is_selected(grader, name))
		{
			test_open(&test, grader, row, first + round);
			test.name = name;
			grade_and_report(grader, &test);
		}
		ft_pool_release(grader->pool, mark);
		round++;
	}
}

void	grade_built_in_cases(t_grader *grader)
{
	const t_case_row	*row = grader->school->cases();

	while (row->name)
		grade_row(grader, row++);
}

static const t_section	*first_section_of(const t_section *section,
	const t_case_row *row)
{
	while (section->heading && !section_lists(section, row->name))
		section++;
	return (section);
}

/* The sheet's cases, each under the first section that asks for it. */
void	grade_sheet(t_grader *grader)
{
	const int64_t		usual_limit = grader->solver.limits.microseconds;
	const t_section		*section = grader->sheet;
	const t_case_row	*row;

	while (section->heading)
	{
		grader->solver.limits.microseconds = usual_limit;
		if (section->seconds > 0 && !grader->options.given[OPT_TIME_LIMIT])
			grader->solver.limits.microseconds = (int64_t)section->seconds
				* MICROSECONDS;
		row = grader->school->cases();
		while (row->name)
		{
			if (first_section_of(grader->sheet, row) == section)
				grade_row(grader, row);
			row++;
		}
		section++;
	}
}
