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
# include "sheet/sheet.h"
# include "tools/wording.h"
# include "tools/options.h"

/*
** lem-in-grade. Each case goes the same way:
**
**   a map --run_solver--> a run --judge--> a verdict --assess--> a flaw
**
** It is then reported and kept, and the first of each flaw is shrunk. Text is
** written by ft_print, whose formats are not printf's: see ft_io.h.
*/

# define NAME_SIZE 256
# define BANNER_SIZE 16384

/*
** In A-Maze-ing the `map` is a configuration. `row` is NULL for a map of the
** user's, which goes by its `name` and its `folder` on the sheet.
*/
typedef struct s_test
{
	const char			*name;
	t_slice				folder;
	t_slice				map;
	const t_case_row	*row;
	bool				is_required;
	bool				checks_leaks;
}	t_test;

/*
** One case, graded. A map has a `judgement`, and A-Maze-ing a `config` and an
** `audit`. `reason` is for the report, also where there is no flaw. `failed` is
** the section of the sheet that the case fails, or NULL.
*/
typedef struct s_grade
{
	t_run			run;
	t_judge			*judge;
	t_judgement		judgement;
	t_maze_config	config;
	t_audit			audit;
	bool			is_valid;
	bool			crashed_later;
	const t_section	*failed;
	t_flaw			flaw;
	t_writer		reason;
	bool			ran_valgrind;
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
	int64_t		later_crashes;
	int64_t		slowest;
	t_writer	slowest_name;
	char		slowest_text[NAME_SIZE];
}	t_totals;

/* A program with its arguments, in which `{}` and `{out}` still stand. */
typedef struct s_command_line
{
	char		**words;
	t_limits	limits;
}	t_command_line;

/*
** `words` is the grader's own command line, of which `option_words` come before
** the solver. `diagnoses` waits for the end of the table. A solver
** `is_miscalled` if it gives no answer to the simplest case.
*/
typedef struct s_grader
{
	t_io			*io;
	t_pool			*pool;
	t_options		options;
	char			**words;
	size_t			option_words;
	const t_school	*school;
	const t_section	*sheet;
	t_command_line	solver;
	bool			is_miscalled;
	t_standing		standings[MOST_SECTIONS];
	int64_t			shrink_time;
	const char		*keep;
	bool			has_colour;
	t_totals		totals;
	bool			is_diagnosed[FLAW_COUNT];
	t_writer		diagnoses;
	t_writer		banner;
	char			banner_text[BANNER_SIZE];
}	t_grader;

/* A case, while its solver runs. */
typedef struct s_trial
{
	t_grader		*grader;
	const t_test	*test;
}	t_trial;

const t_usage	*grade_usage(void);
bool			settings_read(t_grader *grader, char **words);
bool			school_read(t_grader *grader);
bool			grades_mazes(const t_grader *grader);
char			**solver_words(t_grader *grader, char **words);
bool			names_map(char **words);

int				command_grade(t_grader *grader);
int				command_shrink(t_grader *grader);
int				command_measure(t_grader *grader);

void			try_first_case(t_grader *grader);
void			note_banner(t_grader *grader, const t_run *run);
void			grade_built_in_cases(t_grader *grader);
void			grade_sheet(t_grader *grader);
void			require_keep_apart(const t_grader *grader, char **paths);
void			grade_own_maps(t_grader *grader, char **paths);
void			own_test_open(t_test *test, const t_grader *grader,
					const char *path);
void			test_open(t_test *test, const t_grader *grader,
					const t_case_row *row, int64_t seed);
bool			is_selected(const t_grader *grader, const char *name);
bool			is_case(const t_test *test, const char *name);
bool			is_small(t_slice map);
void			grade_and_report(t_grader *grader, const t_test *test);

/* With that `KEY=VALUE`, in place of any line of its key. */
t_slice			config_with(t_pool *pool, t_slice config, const char *setting);
t_slice			config_for_program(const t_grader *grader, t_slice config,
					int64_t seed);
t_slice			config_at_random(t_pool *pool, const t_case_row *row,
					int64_t seed);

void			run_solver(t_run *run, t_grader *grader, const t_test *test);
void			run_command(t_run *run, t_grader *grader, const t_test *test,
					const t_command_line *command);
bool			lacks_address_space(const t_run *run);
bool			answer_is_whole(const void *trial, const t_run *run);

/* Opening reads and solves the map; only then is the solver run. */
void			grade_open(t_grade *grade, t_grader *grader, t_slice map);
void			grade_run(t_grade *grade, t_grader *grader, const t_test *test);
void			reader_of_output(t_reader *reader, t_pool *pool,
					const t_run *run);
t_slice			without_colours(t_pool *pool, t_slice text);
const char		*result_name(t_flaw flaw);
int64_t			turns_over(const t_grade *grade);

/* The smallest map found that fails as `grade` says this case does. */
t_slice			shrink(t_grader *grader, const t_test *test,
					const t_grade *grade);

/*
** The first section that decides the verdict and that the case fails, or NULL.
*/
const t_section	*sheet_fault(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			sheet_add(t_grader *grader, const t_test *test,
					const t_grade *grade);

#endif
