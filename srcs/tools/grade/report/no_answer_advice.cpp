/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   no_answer_advice.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

static void	put_json(t_writer *out, const t_grade *grade, t_slice printed,
	const char *advice)
{
	ft_print(out, "{\"diagnosis\":\"first case\",\"result\":\"%s\","
		"\"reason\":%j,\"map\":null,\"page\":null,\"stderr\":%j,"
		"\"run\":null,\"repeat\":null,\"stdout\":%j,\"advice\":%j}\n",
		result_name(grade->flaw), ft_written(&grade->reason),
		ft_take(grade->run.err, JSON_TEXT_SIZE), ft_take(printed,
			JSON_TEXT_SIZE), ft_string(advice));
}

void	report_miscalled(const t_grader *grader, const t_test *test,
	const t_grade *grade, const char *advice)
{
	t_writer	*out;
	t_slice		printed;

	out = &grader->io->out;
	printed = grade->run.log;
	if (printed.size == 0)
		printed = grade->run.out;
	if (grader->options.given[OPT_JSON])
	{
		put_json(out, grade, printed, advice);
		return ;
	}
	ft_print(out, "The program gives no answer to the simplest case, %s, so it "
		"is\nprobably being called wrongly.\n  What happened: %v\n", test->name,
		ft_written(&grade->reason));
	put_excerpt(out, "Standard output:", without_colours(grader->pool,
			printed));
	put_excerpt(out, "Standard error:", without_colours(grader->pool,
			grade->run.err));
	ft_print(out, "  What to try:   %s.\n", advice);
}
