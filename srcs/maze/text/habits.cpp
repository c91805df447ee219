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

/* What people draw mazes with. A new habit is a character or a row here. */

/* What a reading earns for that wall. The escapes are blocks and squares. */
static const t_usual_wall	g_walls[] = {
{"#", 400},
{"X%\u2588\u2b1b\u25a0", 200},
{"1", 150},
{"x@W*+=O|\u2593\u2592", 120},
{"0", -100},
{"._SE\u2b1c\u25a1", -300},
{NULL, 0}
};

/*
** Starts on the left and ends on the right, each likeliest first. The emoji are
** green squares and discs; then red ones, and flags.
*/
static const char *const	g_marks[][2] = {
{"Ss", "EeGg"},
{"Aa", "Ff"},
{"P", "Bb"},
{"\U0001f7e9\U0001f7e2", "\U0001f7e5\U0001f534\U0001f3c1\U0001f6a9"},
{"2", "3"},
{NULL, NULL}
};

int64_t	usual_wall_points(const t_symbol *symbol)
{
	const t_usual_wall	*row;

	row = g_walls;
	while (row->symbols && !symbol_is_among(symbol, row->symbols))
		row++;
	return (row->points);
}

bool	is_usual_floor(const t_symbol *symbol)
{
	return (symbol_is_among(symbol, " .0"));
}

/* We draw a route with `*`, and with `x` on what was given up. */
bool	is_usual_route(const t_symbol *symbol)
{
	return (symbol_is_among(symbol, "*xo+^v<>\u00b7\u2022\u25cf"));
}

const char	*usual_marks(int end, size_t rank)
{
	return (g_marks[rank][end]);
}
