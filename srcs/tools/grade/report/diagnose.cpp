/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   diagnose.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"
#include "tools/view.h"

/* Judges the run once more, this time with its moves logged. */
static void	replay_run(t_diagnosis *diagnosis, const t_grader *grader)
{
	t_judge_settings	settings;
	t_judge				*judge;
	t_reader			reader;

	settings = judge_settings_of(&grader->options);
	settings.shows = true;
	settings.explains = diagnosis->grade->flaw == FLAW_LONGER;
	settings.log_limit = VIEW_LOG_LIMIT;
	judge = judge_new(&diagnosis->replay, grader->pool, settings);
	ft_reader_open_text(&reader, grader->pool, diagnosis->test.map);
	judge_true_map(judge, &reader);
	reader_of_output(&reader, grader->pool, &diagnosis->grade->run);
	judge_output(judge, &reader);
}

static void	keep_page(t_diagnosis *diagnosis, const t_grader *grader)
{
	const t_judgement	*replay = &diagnosis->replay;
	t_writer			page;
	t_error				too_large;

	ft_writer_open(&page, grader->pool, FT_KEEP);
	error_open(&too_large, grader->pool);
	if (!replay->has_map || replay->verdict.kind == VERDICT_NONE
		|| !view_fits(&replay->map, &too_large))
		return ;
	view_write(replay, &page);
	diagnosis->page_path = keep_file(grader, &diagnosis->test, ".html",
			ft_written(&page));
}

/* A solver that fails only now and then keeps the map that it did fail on. */
static void	try_smaller_map(t_diagnosis *diagnosis, t_grader *grader,
	t_grade *regrade)
{
	t_test	small;

	small = diagnosis->test;
	diagnosis->lacks_time = diagnosis->grade->flaw == FLAW_TIMEOUT
		&& grader->shrink_time <= 2 * grader->solver.limits.microseconds;
	if (!diagnosis->lacks_time)
		small.map = shrink(grader, &diagnosis->test, diagnosis->grade);
	if (ft_equal(small.map, diagnosis->test.map))
		return ;
	grade_open(regrade, grader, small.map);
	grade_run(regrade, grader, &small);
	if (regrade->flaw != diagnosis->grade->flaw)
		return ;
	diagnosis->test = small;
	diagnosis->grade = regrade;
	diagnosis->map_path = keep_file(grader, &small, ".small.map", small.map);
}

static void	study_map(t_diagnosis *diagnosis, t_grader *grader,
	t_grade *regrade)
{
	if (grader->has_colour)
		ft_print(&grader->io->out, "shrinking it ...\r");
	ft_flush(&grader->io->out);
	if (!grader->is_miscalled || diagnosis->grade->flaw == FLAW_CRASH)
		try_smaller_map(diagnosis, grader, regrade);
	if (grader->has_colour)
		ft_print(&grader->io->out, "\033[K");
	replay_run(diagnosis, grader);
	keep_page(diagnosis, grader);
}

/* Shrinks the map, keeps it with its replay page, and tells of them. */
void	diagnose(t_grader *grader, const t_test *test, const t_grade *grade,
	char *map_path)
{
	t_diagnosis	diagnosis;
	t_grade		regrade;

	ft_zero(&diagnosis, sizeof(diagnosis));
	diagnosis.test = *test;
	diagnosis.grade = grade;
	diagnosis.map_path = map_path;
	diagnosis.is_maze = grades_mazes(grader);
	if (!diagnosis.is_maze)
		study_map(&diagnosis, grader, &regrade);
	write_commands(&diagnosis, grader);
	if (grader->options.given[OPT_JSON])
		diagnosis_print_json(&grader->io->out, &diagnosis);
	else
		diagnosis_print(&grader->diagnoses, &diagnosis);
}
