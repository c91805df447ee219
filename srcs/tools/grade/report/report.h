/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   report.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef REPORT_H
# define REPORT_H

# include "../grade.h"

/* What the grader prints, and the files that it keeps. */

/* How much of a solver's text a JSON object holds. */
# define JSON_TEXT_SIZE 4096

/*
** What is told of one kind of failure. `test` has the smallest map, which is at
** `map_path`, and `grade` is the solver's on that map. `page_path` is NULL
** where there is nothing to draw. `replay` holds the explanation. `lacks_time`:
** a timeout takes too long to be shrunk.
*/
typedef struct s_diagnosis
{
	t_test			test;
	const t_grade	*grade;
	t_judgement		replay;
	char			*map_path;
	char			*page_path;
	bool			lacks_time;
	bool			is_maze;
	t_writer		solver_command;
	t_writer		grader_command;
}	t_diagnosis;

/*
** A file of --keep, by its name there. Only the grader's own are ever touched.
*/
bool			kept_is_free(const t_grader *grader, const char *name);
void			kept_claim(const t_grader *grader, const char *name);
void			kept_remove(const t_grader *grader, const char *name);

/* Writes one of the case's files, and returns its path. */
char			*keep_file(const t_grader *grader, const t_test *test,
					const char *suffix, t_slice text);

/* Returns the path of the map, or NULL where the case has no flaw. */
char			*keep_evidence(const t_grader *grader, const t_test *test,
					const t_grade *grade);

void			diagnose(t_grader *grader, const t_test *test,
					const t_grade *grade,
					char *map_path);
void			write_commands(t_diagnosis *diagnosis, const t_grader *grader);
void			diagnosis_print(t_writer *out, const t_diagnosis *diagnosis);
void			diagnosis_print_json(t_writer *out,
					const t_diagnosis *diagnosis);
void			put_excerpt(t_writer *out, const char *heading, t_slice text);

const char		*case_ground(const t_grader *grader, const t_test *test,
					const t_grade *grade);
const char		*milliseconds(t_pool *pool, int64_t microseconds);
void			report_miscalled(const t_grader *grader, const t_test *test,
					const t_grade *grade, const char *advice);
void			report_start(const t_grader *grader, const t_test *test);
void			report_row(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			report_json(const t_grader *grader, const t_test *test,
					const t_grade *grade);
void			totals_add(t_totals *totals, const t_test *test,
					const t_grade *grade);
void			report_leaks(const t_grader *grader);
void			report_summary(const t_grader *grader);

void			report_sheet(const t_grader *grader);
const t_section	*worst_section(const t_grader *grader);
void			put_scores(const t_grader *grader, bool as_json);
void			report_verdict(const t_grader *grader);
void			report_sheet_json(const t_grader *grader);
void			report_sheet_briefly(const t_grader *grader);

#endif
