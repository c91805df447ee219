/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tests.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

/* Valgrind is some fifty times slower, so it gets maps up to this size. */
#define SMALL_MAP 4096

bool	is_selected(const t_grader *grader, const char *name)
{
	const t_slice	wanted = grader->options.text[OPT_ONLY];

	return (wanted.size == 0 || ft_contains(ft_string(name), wanted.data));
}

bool	is_small(t_slice map)
{
	return (map.size <= SMALL_MAP);
}

bool	is_case(const t_test *test, const char *name)
{
	return (test->row && ft_is(ft_string(test->row->name), name));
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

/* A built-in case. The name of a generated one is left to the caller. */
void	test_open(t_test *test, const t_grader *grader, const t_case_row *row,
	int64_t seed)
{
	ft_zero(test, sizeof(*test));
	test->name = row->name;
	test->row = row;
	if (row->kind == KIND_SAMPLE)
		test->map = sample_map(ft_string(row->name));
	else if (row->kind == KIND_A_MAZE_ING)
		test->map = config_at_random(grader->pool, row, seed);
	else
		test->map = generated_map(grader->pool, row->kind, seed);
	if (grades_mazes(grader))
		test->map = config_for_program(grader, test->map, seed);
	test->is_required = row->required_at & grader->school->bit
		|| grader->options.given[OPT_SHEET];
	test->checks_leaks = grader->options.given[OPT_LEAKS]
		&& is_small(test->map);
}
