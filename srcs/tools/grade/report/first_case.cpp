/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   first_case.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

static bool	has_move(t_pool *pool, t_slice text, char ant_letter)
{
	t_reader	reader;

	ft_reader_open_text(&reader, pool, without_colours(pool, text));
	return (moves_look_ahead(&reader, ant_letter, text.size + 1).has_move);
}

/* Whether it answers once it is also given the map's file. */
static bool	wants_file(t_grader *grader, const t_test *test)
{
	t_command_line	command;
	char			*file[2];
	t_run			run;

	if (names_map(grader->solver.words))
		return (false);
	file[0] = text_of(grader->pool, MAP_ARGUMENT);
	file[1] = NULL;
	command.words = words_join(grader->pool, grader->solver.words, file);
	command.limits = grader->solver.limits;
	run_command(&run, grader, test, &command);
	return (has_move(grader->pool, run.out,
			grader->options.dialect.ant_letter));
}

static const char	*advice_for(t_grader *grader, const t_test *test,
	const t_run *run)
{
	const char	letter = grader->options.dialect.ant_letter;

	if (grades_mazes(grader))
		return ("nothing was written to the OUTPUT_FILE of its configuration, "
			"and it must be before any menu. --output FILE sets that, --config "
			"KEY=VALUE adds a key, and --seed-key NAME renames SEED");
	if (grader->options.given[OPT_OUTPUT] && run->out.size == 0
		&& run->log.size > 0 && !has_move(grader->pool, run->log, letter))
		return ("it wrote nothing to the file of --output; check that name");
	if (has_move(grader->pool, run->err, letter))
		return ("its moves go to standard error; print them on standard "
			"output");
	if (has_move(grader->pool, run->log, letter))
		return ("its moves go to standard output, so leave out --output and "
			"{out}");
	if (has_move(grader->pool, run->out, 'L')
		|| has_move(grader->pool, run->out, 'P'))
		return ("its moves are another school's; --dialect names the school");
	if (wants_file(grader, test))
		return ("add {} after it. Given the map's file there, it does print "
			"moves");
	return ("{} among its arguments stands for the map's file, and {out} for a "
		"file to write the moves to. --output FILE names a file that it always "
		"writes, --dialect its school, and --stdin gives it no file");
}

/* A program that cannot even answer this refuses every map, valid or not. */
void	try_first_case(t_grader *grader)
{
	const t_case_row	*row = grader->school->cases();
	t_test				test;
	t_grade				grade;
	void				*mark;

	while (!ft_is(ft_string(row->name), grader->school->simplest))
		row++;
	mark = ft_pool_mark(grader->pool);
	test_open(&test, grader, row, option_or(&grader->options, OPT_SEED, 1));
	test.checks_leaks = false;
	grade_open(&grade, grader, test.map);
	grade_run(&grade, grader, &test);
	grader->is_miscalled = grade.run.out.size == 0 || (!grades_mazes(grader)
			&& !has_move(grader->pool, grade.run.out,
				grader->options.dialect.ant_letter));
	if (grader->is_miscalled)
		report_miscalled(grader, &test, &grade, advice_for(grader, &test,
				&grade.run));
	else
		note_banner(grader, &grade.run);
	ft_flush(&grader->io->out);
	ft_pool_release(grader->pool, mark);
}
