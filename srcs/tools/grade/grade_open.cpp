/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grade_open.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 03:28:26 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 03:28:26 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

void	grade_open(t_grade *grade, t_grader *grader, t_slice map)
{
	t_reader	reader;

	ft_zero(grade, sizeof(*grade));
	ft_writer_open(&grade->reason, grader->pool, FT_KEEP);
	grade->judge = judge_new(&grade->judgement, grader->pool,
			judge_settings_of(&grader->options));
	ft_reader_open_text(&reader, grader->pool, map);
	if (grades_mazes(grader))
		grade->is_valid = config_read(&grade->config, grader->pool, &reader);
	else
	{
		judge_true_map(grade->judge, &reader);
		judge_solve(grade->judge);
		grade->is_valid = grade->judgement.verdict.solvable;
	}
}
