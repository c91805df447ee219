/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   echo.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* Reads on to just past that line; false where the output has no more such. */
static bool	finds_line(t_reader *output, t_slice wanted)
{
	t_slice	line;

	while (ft_read_line(output, &line) == FT_LINE_OK)
	{
		if (ft_equal(ft_trim(line), wanted))
			return (true);
	}
	return (false);
}

/* Each comment, in order. An unknown command may be left out. */
static bool	assess_comments(t_grade *grade, t_reader *output, t_slice map)
{
	t_slice	line;

	while (map.size > 0)
	{
		line = ft_trim(ft_next_line(&map));
		if (ft_starts(line, "#") && !ft_starts(line, "##")
			&& !finds_line(output, line))
			return (fail_with(grade, FLAW_ECHO, "the echo lacks the comment %q",
					line));
	}
	return (true);
}

static bool	assess_heading(t_grade *grade, t_reader *output,
	const char *heading)
{
	return (finds_line(output, ft_string(heading))
		|| fail_with(grade, FLAW_ECHO, "the echo lacks the heading %s",
			heading));
}

/*
** The judge has compared any echo with the map. Comments are looked for only in
** the cases about them, so that one flaw does not fail every case. A solver
** whose moves go to a file may print its echo, which is not read.
*/
bool	assess_echo(t_grade *grade, const t_grader *grader, const t_test *test)
{
	const char	*ants_heading = grader->options.dialect.ants_heading;
	t_reader	output;

	if (!grader->school->echoes
		|| grade->judgement.map.dialect.rules & RULE_FLYIN)
		return (true);
	if (!grade->judgement.has_echo && grade->run.log.size > 0)
		return (true);
	if (!grade->judgement.has_echo)
		return (fail_with(grade, FLAW_ECHO,
				"the map is not printed before the moves"));
	reader_of_output(&output, grader->pool, &grade->run);
	if (ants_heading)
		return (assess_heading(grade, &output, ants_heading)
			&& assess_heading(grade, &output, "#rooms")
			&& assess_heading(grade, &output, "#tunnels")
			&& assess_heading(grade, &output, "#moves"));
	return (!test->row || test->row->topic != TOPIC_COMMENTS
		|| assess_comments(grade, &output, test->map));
}
