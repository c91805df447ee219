/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   built_in_cases.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

static void	grade_row(t_grader *grader, const t_case_row *row, const char *name,
	t_slice map)
{
	t_test	test;

	test.name = name;
	test.map = map;
	test.row = row;
	test.is_required = row->required_at & grader->school->bit;
	test.checks_leaks = grader->options.given[OPT_LEAKS] && is_small(map);
	grade_and_report(grader, &test);
}

/* The bytes that `lem-in generate` prints for that kind and seed. */
static t_slice	generated_map(t_pool *pool, t_kind kind, int64_t seed)
{
	t_recipe	recipe;
	t_writer	text;

	ft_zero(&recipe, sizeof(recipe));
	recipe.kind = kind;
	recipe.random.state = seed;
	ft_writer_open(&text, pool, FT_KEEP);
	generate_map(&text, pool, &recipe);
	return (ft_written(&text));
}

static void	grade_generated(t_grader *grader, const t_case_row *row)
{
	const int64_t	first = option_or(&grader->options, OPT_SEED, 1);
	const char		*name;
	int64_t			round;
	void			*mark;

	round = 0;
	while (round < option_or(&grader->options, OPT_ROUNDS, 3)
		&& round <= INT64_MAX - first)
	{
		mark = ft_pool_mark(grader->pool);
		name = text_of(grader->pool, "%s/seed-%l", row->name, first + round);
		if (is_selected(grader, name))
			grade_row(grader, row, name, generated_map(grader->pool,
					row->kind, first + round));
		ft_pool_release(grader->pool, mark);
		round++;
	}
}

void	grade_built_in_cases(t_grader *grader)
{
	const t_case_row	*row = lem_in_cases();

	if (grader->school->bit == AT_FLYIN)
		row = flyin_cases();
	while (row->name)
	{
		if (row->kind != KIND_SAMPLE)
			grade_generated(grader, row);
		else if (is_selected(grader, row->name))
			grade_row(grader, row, row->name, sample_map(ft_string(row->name)));
		row++;
	}
}
