/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grade.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef GRADE_H
# define GRADE_H

# include "run/system.h"
# include "cases/cases.h"
# include "tools/wording.h"
# include "tools/options.h"

/*
** lem-in-grade. Each case goes the same way:
**
**   a map --run_on_map--> a run --judge--> a verdict --assess--> a flaw
**
** It is then reported and kept, and the first of each flaw is shrunk. Text is
** written by ft_print, whose formats are not printf's: see ft_io.h.
*/

# define NAME_SIZE 256

/* The kinds of failure. From FLAW_FOUL to FLAW_STATUS the result is `wrong`. */
typedef enum e_flaw
{
	FLAW_NONE,
	FLAW_LONGER,
	FLAW_FOUL,
	FLAW_ECHO,
	FLAW_REFUSES_VALID,
	FLAW_ACCEPTS_INVALID,
	FLAW_MESSAGE,
	FLAW_STATUS,
	FLAW_CRASH,
	FLAW_TIMEOUT,
	FLAW_FLOOD,
	FLAW_LEAK,
	FLAW_COUNT
}	t_flaw;

/* `row` is NULL for a map of the user's. */
typedef struct s_test
{
	const char			*name;
	t_slice				map;
	const t_case_row	*row;
	bool				is_required;
	bool				checks_leaks;
}	t_test;

/* One case, graded. `reason` is for the report, also where there is no flaw. */
typedef struct s_grade
{
	t_run		run;
	t_judge		*judge;
	t_judgement	judgement;
	t_flaw		flaw;
	t_writer	reason;
	bool		ran_valgrind;
}	t_grade;

typedef struct s_share
{
	int64_t	ok;
	int64_t	of;
}	t_share;

/*
** What the summary tells. `failing` counts the cases that decide the exit
** status.
*/
typedef struct s_totals
{
	t_share		required[TOPIC_COUNT];
	t_share		optional[TOPIC_COUNT];
	t_share		leaks;
	int64_t		flaws[FLAW_COUNT];
	int64_t		cases;
	int64_t		failing;
	int64_t		turns_over;
	int64_t		slowest;
	t_writer	slowest_name;
	char		slowest_text[NAME_SIZE];
}	t_totals;

/*
** `words` is the grader's own command line, of which `option_words` come before
** the solver. `diagnoses` waits for the end of the table.
*/
typedef struct s_grader
{
	t_io			*io;
	t_pool			*pool;
	t_options		options;
	char			**words;
	size_t			option_words;
	const t_school	*school;
	t_launch		solver;
	int64_t			shrink_time;
	const char		*keep;
	bool			has_colour;
	t_totals		totals;
	bool			is_diagnosed[FLAW_COUNT];
	t_writer		diagnoses;
}	t_grader;

const t_usage	*grade_usage(void);
bool			settings_read(t_grader *grader, char **words);
char			**solver_words(t_grader *grader, char **words);

int				command_grade(t_grader *grader);
int				command_shrink(t_grader *grader);
int				command_measure(t_grader *grader);

void			grade_built_in_cases(t_grader *grader);
void			grade_own_maps(t_grader *grader, const char *folder);
bool			is_selected(const t_grader *grader, const char *name);
bool			is_small(t_slice map);
void			grade_and_report(t_grader *grader, const t_test *test);

/* Opening reads and solves the map; only then is the solver run. */
void			grade_open(t_grade *grade, t_grader *grader, t_slice map);
void			grade_run(t_grade *grade, t_grader *grader, const t_test *test);
void			reader_of_output(t_reader *reader, t_pool *pool,
					const t_run *run);
t_slice			without_colours(t_pool *pool, t_slice text);

/* The smallest map found that fails as `grade` says this case does. */
t_slice			shrink(t_grader *grader, const t_test *test,
					const t_grade *grade);

char			*kept_path(const t_grader *grader, const t_test *test,
					const char *suffix);
void			keep_evidence(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			diagnose(t_grader *grader, const t_test *test,
					const t_grade *grade);

const char		*result_name(t_flaw flaw);
int64_t			turns_over(const t_grade *grade);
const char		*case_ground(const t_test *test);
const char		*milliseconds(t_pool *pool, int64_t microseconds);
void			report_start(const t_grader *grader, const t_test *test);
void			report_row(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			report_json(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			totals_add(t_totals *totals, const t_test *test,
					const t_grade *grade);
void			report_summary(const t_grader *grader);

#endif
