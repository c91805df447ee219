/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   totals.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

static void	share_add(t_share *share, bool is_ok)
{
	share->of++;
	share->ok += is_ok;
}

static t_topic	topic_of(const t_test *test, const t_grade *grade)
{
	if (test->row)
		return (test->row->topic);
	if (grade->is_valid)
		return (TOPIC_TURNS);
	return (TOPIC_ERRORS);
}

void	totals_add(t_totals *totals, const t_test *test, const t_grade *grade)
{
	t_share	*shares;

	shares = totals->optional;
	if (test->is_required)
		shares = totals->required;
	share_add(shares + topic_of(test, grade), grade->flaw == FLAW_NONE);
	if (grade->ran_valgrind || grade->flaw == FLAW_LEAK)
		share_add(&totals->leaks, grade->flaw == FLAW_NONE);
	totals->cases++;
	totals->later_crashes += grade->crashed_later;
	totals->flaws[grade->flaw]++;
	if (grade->flaw == FLAW_LONGER)
		totals->turns_over += turns_over(grade);
	if (grade->run.end.microseconds >= totals->slowest)
	{
		totals->slowest = grade->run.end.microseconds;
		ft_message_open(&totals->slowest_name, totals->slowest_text, NAME_SIZE);
		ft_put_escaped(&totals->slowest_name, ft_string(test->name));
	}
}
