/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   diagnosis.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DIAGNOSIS_H
# define DIAGNOSIS_H

# include "../grade.h"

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
	t_writer		solver_command;
	t_writer		grader_command;
}	t_diagnosis;

void	diagnosis_print(t_writer *out, const t_diagnosis *diagnosis);
void	diagnosis_print_json(t_writer *out, const t_diagnosis *diagnosis);

#endif
