/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marking.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MARKING_H
# define MARKING_H

# include "../grade.h"

/* One graded case, held against a sheet. */
typedef struct s_marking
{
	const t_section	*sheet;
	const t_test	*test;
	const t_grade	*grade;
}	t_marking;

bool	section_takes(const t_marking *marking, const t_section *section);
bool	section_accepts(const t_section *section, const t_grade *grade,
			t_writer *why);

#endif
