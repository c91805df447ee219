/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schools.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

#define CORRIDOR "valid/corridor"
#define STRICTER "Turns are held to the optimum; the sheet is less strict.\n"

/* The first row also serves the default dialect. */
static const t_school	g_schools[] = {
{"42", AT_42, false, true, NULL, lem_in_cases, sheet_of_42, CORRIDOR, STRICTER},
{"01edu", AT_01EDU, true, true, "ERROR: invalid data format", lem_in_cases,
	sheet_of_01edu, CORRIDOR, ""},
{"epitech", AT_EPITECH, false, true, NULL, lem_in_cases, NULL, CORRIDOR, ""},
{"amazed", AT_AMAZED, false, true, NULL, lem_in_cases, NULL, CORRIDOR, ""},
{"flyin", AT_FLYIN, false, false, NULL, flyin_cases, sheet_of_flyin,
	"flyin/valid/corridor", STRICTER},
{"a-maze-ing", AT_A_MAZE_ING, true, false, NULL, maze_cases,
	sheet_of_a_maze_ing, "a-maze-ing/valid/perfect", ""}
};

const t_school	*school_of(t_slice dialect)
{
	size_t	row;

	row = sizeof(g_schools) / sizeof(*g_schools) - 1;
	while (row > 0 && !ft_is(dialect, g_schools[row].dialect))
		row--;
	return (g_schools + row);
}
