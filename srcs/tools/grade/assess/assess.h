/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   assess.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:02:54 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:02:54 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef ASSESS_H
# define ASSESS_H

# include "../grade.h"

/* What a run is checked for. Each check is false once it has found a flaw. */

typedef struct s_signal_name
{
	int			number;
	const char	*name;
}	t_signal_name;

/* A report holds its `mark`. Its line with `cause` says why, else its last. */
typedef struct s_runtime_report
{
	const char	*mark;
	const char	*cause;
	t_flaw		flaw;
}	t_runtime_report;

bool	fail_with(t_grade *grade, t_flaw flaw, const char *format, ...);
bool	fail_quoting(t_grade *grade, t_flaw flaw, const char *lead,
			t_slice line);
bool	assess_ending(t_grade *grade, const t_grader *grader);
bool	assess_runtime_report(t_grade *grade);
bool	assess_refusal(t_grade *grade, const t_grader *grader, t_slice map);
bool	assess_moves(t_grade *grade, const t_grader *grader, t_slice map);
bool	assess_echo(t_grade *grade, const t_grader *grader, const t_test *test);
bool	assess_turns(t_grade *grade);
bool	assess_maze(t_grade *grade, t_grader *grader, const t_test *test);
bool	assess_leaks(t_grade *grade, t_grader *grader, const t_test *test);

t_slice	solver_message(const t_run *run, const t_grader *grader, t_slice map);
bool	is_in_banner(const t_grader *grader, t_slice line);
t_slice	without_prompt(t_slice out);
t_slice	last_line(t_slice text);
t_slice	line_holding(t_slice text, const char *part);

#endif
