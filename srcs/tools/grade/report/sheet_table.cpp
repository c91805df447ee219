/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet_table.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

#define HEADING_WIDTH 23
#define MARK_WIDTH 7

static void	put_mark(t_writer *line, const t_section *section,
	const t_standing *standing)
{
	const int	score = section_score(section, standing);

	if (section_decides(section) && standing->failures > 0)
		ft_print(line, "FAIL");
	else if (section->weight != WEIGHT_MANDATORY
		&& section->weight != WEIGHT_BONUS)
		ft_print(line, "%d/5", score);
	else if (section->weight == WEIGHT_MANDATORY || score > 0)
		ft_print(line, "yes");
	else
		ft_print(line, "no");
}

static void	put_remark(t_writer *line, const t_section *section,
	const t_standing *standing)
{
	if (standing->failures > 0)
	{
		ft_print(line, "%l of %n; %v", standing->failures, standing->cases,
			"case", ft_written(&standing->note));
		return ;
	}
	ft_print(line, "%n", standing->cases, "case");
	if (section->weight == WEIGHT_TIME)
		ft_print(line, ", the slowest in %s ms", milliseconds(line->pool,
				standing->slowest));
	else if (standing->most_over > 0)
		ft_print(line, ", at most %n over the optimum", standing->most_over,
			"turn");
	if (section->weight == WEIGHT_ACCURACY && standing->most_over > 10)
		ft_print(line,
			"; the sheet gives no figures past 10, and may give less");
	if (standing->unlocated > 0)
		ft_print(line, "; in %l the message lacks the line's number, which the "
			"subject asks for", standing->unlocated);
}

/* A line for each section that had a case, and then the verdict. */
void	report_sheet(const t_grader *grader)
{
	t_writer	line;
	size_t		at;

	ft_print(&grader->io->out, "\n");
	at = -1;
	while (grader->sheet[++at].heading)
	{
		if (grader->standings[at].cases == 0)
			continue ;
		ft_writer_open(&line, grader->pool, FT_KEEP);
		ft_print(&line, "%s", grader->sheet[at].heading);
		ft_pad(&line, HEADING_WIDTH);
		put_mark(&line, grader->sheet + at, grader->standings + at);
		ft_pad(&line, HEADING_WIDTH + MARK_WIDTH);
		put_remark(&line, grader->sheet + at, grader->standings + at);
		ft_print(&grader->io->out, "%v\n", ft_written(&line));
	}
	if (grader->totals.cases > 0 && grader->school->bit == AT_42)
		report_leaks(grader);
	if (grader->totals.cases > 0)
		ft_print(&grader->io->out, "\n");
	report_verdict(grader);
}
