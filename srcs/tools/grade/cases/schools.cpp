/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schools.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

/* The first row also serves the default dialect. */
static const t_school	g_schools[] = {
{"42", AT_42, false, true, NULL,
	"Turns are held against the proved optimum. The school's \"lines "
	"required\" is\nlooser: it is often above the optimum, and the sheet "
	"allows a few lines more.\n"},
{"01edu", AT_01EDU, true, true, "ERROR: invalid data format", ""},
{"epitech", AT_EPITECH, false, true, NULL, ""},
{"amazed", AT_AMAZED, false, true, NULL, ""},
{"flyin", AT_FLYIN, false, false, NULL,
	"Turns are held against the proved optimum; the subject's targets are "
	"looser.\nA solver that keeps a link full while a drone lands in a "
	"restricted zone may\nbe longer for that alone.\n"}
};

const t_school	*school_of(const char *dialect)
{
	size_t	row;

	row = sizeof(g_schools) / sizeof(*g_schools) - 1;
	while (row > 0 && !ft_is(ft_string(dialect), g_schools[row].dialect))
		row--;
	return (g_schools + row);
}
