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
#include "extensions/solvers.h"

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

static void	grade_samples(t_grader *grader, const t_case_row *row)
{
	while (row->name)
	{
		if (is_selected(grader, row->name))
			grade_row(grader, row, row->name, sample_map(ft_string(row->name)));
		row++;
	}
}

/* The bytes that `lem-in generate` prints for that kind and seed. */
static t_slice	generated_map(t_pool *pool, t_kind kind, int64_t seed)
{
	t_recipe	recipe;
	t_colony	colony;
	t_writer	text;
	t_plan		plan;

	ft_zero(&recipe, sizeof(recipe));
	recipe.kind = kind;
	recipe.random.state = seed;
	generate_colony(&colony, pool, &recipe);
	ft_writer_open(&text, pool, FT_KEEP);
	plan.turns = 0;
	if (generate_tells_optimum(kind))
		plan_make(&plan, pool, &colony, plan_default_goal());
	map_write_generated(&colony, &text, plan.turns);
	return (ft_written(&text));
}

static void	grade_generated(t_grader *grader, const t_generated_row *generated)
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
		name = text_of(grader->pool, "%s/seed-%l", generated->row.name,
				first + round);
		if (is_selected(grader, name))
			grade_row(grader, &generated->row, name, generated_map(grader->pool,
					generated->kind, first + round));
		ft_pool_release(grader->pool, mark);
		round++;
	}
}

void	grade_built_in_cases(t_grader *grader)
{
	const t_generated_row	*generated;

	if (grader->school->bit == AT_FLYIN)
	{
		grade_samples(grader, flyin_samples());
		generated = flyin_generated();
	}
	else
	{
		grade_samples(grader, lem_in_samples());
		generated = lem_in_generated();
	}
	while (generated->row.name)
		grade_generated(grader, generated++);
}
