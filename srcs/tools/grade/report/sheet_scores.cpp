/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet_scores.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

/* The section to mend first: one with a crash, or else the first that fails. */
const t_section	*worst_section(const t_grader *grader)
{
	const t_section	*worst = NULL;
	size_t			at;

	at = 0;
	while (grader->sheet[at].heading)
	{
		if (section_decides(grader->sheet + at)
			&& grader->standings[at].failures > 0)
		{
			if (grader->standings[at].flaw == FLAW_CRASH)
				return (grader->sheet + at);
			if (!worst)
				worst = grader->sheet + at;
		}
		at++;
	}
	return (worst);
}

/* Each score that the sheet has, after a comma. */
void	put_scores(const t_grader *grader, bool as_json)
{
	static const char	*names[] = {NULL, "time", "accuracy", "bonus"};
	static const char	*bonuses[] = {"null", "false", "true"};
	const t_section		*section = grader->sheet - 1;
	t_writer			*out;
	int					score;

	out = &grader->io->out;
	while ((++section)->heading)
	{
		score = section_score(section, grader->standings + (section
					- grader->sheet));
		if (section->weight == WEIGHT_MANDATORY || (!as_json && score < 0))
			continue ;
		if (as_json)
			ft_print(out, ",\"%s\":", names[section->weight]);
		if (as_json && section->weight == WEIGHT_BONUS)
			ft_print(out, "%s", bonuses[score + 1]);
		else if (as_json)
			ft_put_json_number(out, score, score >= 0);
		else if (section->weight != WEIGHT_BONUS)
			ft_print(out, ", %s %d/5", names[section->weight], score);
		else if (score > 0)
			ft_print(out, ", with the bonus");
	}
}

void	report_sheet_json(const t_grader *grader)
{
	const t_section	*worst = worst_section(grader);
	t_writer		*out;

	out = &grader->io->out;
	if (worst || grader->is_miscalled)
		ft_print(out, "{\"sheet\":\"fail\"");
	else
		ft_print(out, "{\"sheet\":\"pass\"");
	put_scores(grader, true);
	if (worst)
		ft_print(out, ",\"mend\":%j,\"rule\":%j,\"reason\":%j",
			ft_string(worst->heading), ft_string(broken_rule(worst,
					grader->standings[worst - grader->sheet].flaw,
					grades_mazes(grader))),
			ft_written(&grader->standings[worst - grader->sheet].note));
	ft_print(out, "}\n");
}

/* One line of the usual summary. */
void	report_sheet_briefly(const t_grader *grader)
{
	t_writer	*out;

	out = &grader->io->out;
	if (!grader->sheet)
		return ;
	ft_print(out, "The school's sheet     ");
	if (worst_section(grader))
		ft_print(out, "would fail, for %s", worst_section(grader)->heading);
	else if (grader->is_miscalled)
		ft_print(out, "would fail");
	else
	{
		ft_print(out, "would pass");
		put_scores(grader, false);
	}
	ft_print(out, "; --sheet says more\n");
}
