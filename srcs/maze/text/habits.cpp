/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   habits.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/*
** What people draw mazes with. A new habit is a character or a row here. A
** reading earns its wall's points, and of several marks the highest counts.
** We draw a route with `*`, and with `x` on what was given up. `C` is a coin,
** as in 42's so_long.
*/
static const t_habit	g_habits[] = {
{ROLE_WALL, "#", 400},
{ROLE_WALL, "X%\u2588\u2b1b\u25a0", 200},
{ROLE_WALL, "1", 150},
{ROLE_WALL, "x@Ww*+=O|\u2593\u2592", 120},
{ROLE_WALL, "0", -100},
{ROLE_WALL, "._-SE\u2b1c\u25a1", -300},
{ROLE_FLOOR, " .0C", 1},
{ROLE_ROUTE, "*xo+^v<>2\u00b7\u2022\u25cf", 1},
{ROLE_ROUTE, "\u2190\u2191\u2192\u2193", 1},
{ROLE_START, "Ss", 5},
{ROLE_START, "Aa", 4},
{ROLE_START, "P", 3},
{ROLE_START, "\U0001f7e9\U0001f7e2", 2},
{ROLE_START, "2", 1},
{ROLE_EXIT, "EeGg", 5},
{ROLE_EXIT, "Ff", 4},
{ROLE_EXIT, "Bb", 3},
{ROLE_EXIT, "\U0001f7e5\U0001f534\U0001f3c1\U0001f6a9", 2},
{ROLE_EXIT, "3", 1},
{ROLE_WALL, NULL, 0}
};

bool	is_undecided(const t_symbol *symbol)
{
	return (symbol->count > 0 && symbol->cell == UNDECIDED);
}

bool	symbol_is_among(const t_symbol *symbol, const char *characters)
{
	t_slice	rest;

	rest = ft_string(characters);
	while (rest.size > 0)
	{
		if (ft_equal(take_characters(&rest, 1), symbol_text(symbol)))
			return (true);
	}
	return (false);
}

int64_t	habit_points(const t_symbol *symbol, t_role role)
{
	const t_habit	*row = g_habits;

	while (row->symbols
		&& (row->role != role || !symbol_is_among(symbol, row->symbols)))
		row++;
	return (row->points);
}
