/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   picture_notes.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* How a picture was read, and where it may not be what its owner sees. */

/* In the order of t_walls_rule. */
static const char *const	g_walls[] = {"dark", "dark", "grey",
	"darker than the paper", "coloured", "light", "light",
	"lighter than the floor"};

void	attempt_explain(const t_attempt *attempt)
{
	const t_box	box = attempt->maze->box;
	t_writer	*reading;

	reading = &attempt->maze->reading;
	ft_print(reading, "; walls %s", g_walls[attempt->rule]);
	if (attempt->outline >= OUTLINE_HULL)
		ft_print(reading, "; the outline is a convex hull within");
	else if (has_margin(attempt->maze, box))
		ft_print(reading, "; a margin lies outside");
	else
		return ;
	ft_print(reading, " %l,%l to %l,%l", box.left, box.top, box.right - 1,
		box.bottom - 1);
}

/* Each names both readings, and the option that gives the other one. */
static const char	*doubt_walls(const t_attempt *attempt,
	t_picture_score first_score)
{
	const t_histogram	*histogram = &attempt->histogram;
	const t_walls_rule	rule = attempt->rule;

	if (rule >= WALLS_WHITE && (!is_mostly_dark(histogram) || (first_score
				== SCORE_ENDS && 4 * histogram->dark < 3 * histogram->total)))
		return ("the walls are taken to be the light pixels (--walls white), "
			"but may be the dark ones (--walls dark)");
	if (rule == WALLS_INK && 3 * histogram->dark > 2 * histogram->total)
		return ("the walls are taken to be the dark pixels (--walls dark), "
			"but may be the light ones (--walls white)");
	if (rule == WALLS_INK && histogram->dark_paint > 0
		&& histogram->dark_paint <= 3 * histogram->dark_grey)
		return ("dark colour is taken for a route painted on the floor; if it "
			"is wall, say so with --walls dark");
	if (rule <= WALLS_DARK && 8 * histogram->broad_pale > histogram->dark
		&& 2 * histogram->pale < histogram->total
		&& (rule == WALLS_DARK || !attempt->has_ridges))
		return ("pale grey is taken for floor (--walls dark), but may be wall "
			"(--walls grey)");
	if (rule > WALLS_INK && rule < WALLS_WHITE && first_score == SCORE_ENDS)
		return ("some lines are too faint to tell from the floor; --walls grey "
			"makes them wall, and --walls dark makes them floor");
	return (NULL);
}

static const char	*doubt_ends(const t_attempt *attempt)
{
	const bool		*given = attempt->request->given;
	const t_mark	*marks = attempt->marks.at;

	if (attempt->outline == OUTLINE_NONE && attempt->marks_used > 0)
		return ("no wall goes round the maze, so the route may run outside it");
	if (attempt->outline == OUTLINE_FRAME && attempt->marks_used > 0)
		return ("floor runs all round inside the border; if the border is only "
			"a frame, crop it off");
	if (attempt->outline == OUTLINE_ONE_OF_MANY)
		return ("the picture seems to hold several mazes, and the largest is "
			"read; crop it to read another");
	if (attempt->marks_used == 2 && ft_max(marks[0].pixels, marks[1].pixels)
		> 16 * ft_min(marks[0].pixels, marks[1].pixels))
		return ("a speck of colour is taken for an end; if it is none, give "
			"the ends with --from and --to");
	if (attempt->marks_used > 0 || given[0] || given[1]
		|| attempt->marks.count == 0)
		return (NULL);
	if (attempt->marks.count == 1)
		return ("the one patch of colour is no end: two patches mark the ends, "
			"or --from and --to");
	return ("the ends are taken to be the openings; if they are patches of "
		"colour, give them with --from and --to");
}

/* A hint goes with an error. A round maze often ends in its middle. */
static void	give_hint(const t_attempt *attempt, t_picture_score score)
{
	const t_box	box = attempt->maze->box;

	if (score == SCORE_OUTLINE && attempt->outline == OUTLINE_HULL
		&& attempt->openings == 1)
		ft_print(&attempt->maze->hint, "for the middle, say --to %l,%l",
			(box.left + box.right) / 2, (box.top + box.bottom) / 2);
	else if (score < SCORE_ROUTE && attempt->rule < WALLS_WHITE
		&& (attempt->outline == OUTLINE_NONE
			|| is_mostly_dark(&attempt->histogram)))
		ft_print(&attempt->maze->hint, "if the walls are the light pixels, say "
			"so with --walls white");
}

void	attempt_doubt(const t_attempt *attempt, t_picture_score score,
	t_picture_score first_score)
{
	const char	*doubt;

	give_hint(attempt, score);
	doubt = doubt_ends(attempt);
	if (!doubt && attempt->request->walls.size == 0)
		doubt = doubt_walls(attempt, first_score);
	if (attempt->picture.has_leftover)
		ft_print(&attempt->maze->warning,
			"more follows the picture's %l rows, and is ignored",
			attempt->picture.height);
	else if (doubt)
		ft_print(&attempt->maze->warning, "%s", doubt);
}
