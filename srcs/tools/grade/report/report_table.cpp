/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   report_table.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

#define NAME_WIDTH 36
#define RESULT_WIDTH 7
#define OVER_WIDTH 5
#define TIME_WIDTH 9

#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define RED "\033[31m"
#define PLAIN "\033[0m"
#define ERASE_LINE "\r\033[K"

/* A space, and then the text, to the right of so many columns. */
static void	put_right(t_writer *out, const char *text, int64_t width)
{
	ft_pad(out, out->size + 1 + ft_max(0,
			width - (int64_t)ft_string(text).size));
	ft_print(out, "%s", text);
}

static void	put_result(const t_grader *grader, t_writer *line,
	const t_test *test, const t_grade *grade)
{
	const t_flaw	flaw = grade->flaw;
	const char		*colour;
	size_t			began;

	colour = RED;
	if (flaw == FLAW_NONE)
		colour = GREEN;
	else if (flaw == FLAW_LONGER || !test->is_required)
		colour = YELLOW;
	if (grader->options.given[OPT_SHEET] && flaw != FLAW_NONE)
		colour = YELLOW;
	if (grader->options.given[OPT_SHEET] && grade->failed)
		colour = RED;
	if (grader->has_colour)
		ft_print(line, "%s", colour);
	began = line->size;
	ft_print(line, " %s", result_name(flaw));
	ft_pad(line, began + 1 + RESULT_WIDTH);
	if (grader->has_colour)
		ft_print(line, PLAIN);
}

static void	put_columns(const t_grader *grader, t_writer *line,
	const t_test *test, const t_grade *grade)
{
	ft_put_escaped(line, ft_string(test->name));
	ft_pad(line, NAME_WIDTH);
	put_result(grader, line, test, grade);
	if (turns_over(grade) < 0)
		put_right(line, "-", OVER_WIDTH);
	else
		put_right(line, text_of(grader->pool, "%l", turns_over(grade)),
			OVER_WIDTH);
	put_right(line, milliseconds(grader->pool, grade->run.end.microseconds),
		TIME_WIDTH);
	ft_print(line, "  %v", ft_written(&grade->reason));
}

/* A case that is not ok has a second line, with its rule or its doubt. */
static void	put_ground(const t_grader *grader, t_writer *out,
	const t_test *test, const t_grade *grade)
{
	const char	*ground = case_ground(grader, test, grade);
	const bool	by_sheet = grader->options.given[OPT_SHEET];

	if (by_sheet && grade->failed)
		ft_print(out, "\n    fails the sheet: %s", ground);
	else if (by_sheet && grade->flaw != FLAW_NONE)
		ft_print(out, " (%s)", ground);
	else if (!test->is_required && grade->flaw == FLAW_NONE)
		ft_print(out, " (optional)");
	else if (!test->is_required)
		ft_print(out, "\n    optional: %s", ground);
	else if (test->row && grade->flaw != FLAW_NONE)
		ft_print(out, "\n    required, for the rule: %s", ground);
}

void	report_row(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	t_writer	*out;
	t_writer	line;

	out = &grader->io->out;
	if (grader->has_colour)
		ft_print(out, ERASE_LINE);
	if (grader->totals.cases == 0)
		ft_print(out, "map                                  result   over      "
			"  ms  note\n");
	ft_writer_open(&line, grader->pool, FT_KEEP);
	put_columns(grader, &line, test, grade);
	put_ground(grader, &line, test, grade);
	ft_print(out, "%v\n", ft_written(&line));
}
